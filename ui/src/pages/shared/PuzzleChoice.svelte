<script lang="ts" generics="Name extends Puzzle">
  import type { Puzzle } from '../../backend';
  import Choice from '../../widgets/Choice.svelte';
  import Select from '../../widgets/Select.svelte';
  import { t } from '../../words';

  interface Props {
    among: Name[];
    value: Name;
    onchange: (puzzle: Name) => void;
    /** Whether they all fit side by side, however many. */
    hasRoom?: boolean;
  }

  const { among, value, onchange, hasRoom = false }: Props = $props();

  const MOST_SIDE_BY_SIDE = 3;

  const label = $derived(t('control-size'));
  const options = $derived(among.map((puzzle) => [puzzle, puzzle] as const));
</script>

{#if !hasRoom && among.length > MOST_SIDE_BY_SIDE}
  <Select {label} {options} {value} {onchange} compact />
{:else}
  <Choice {label} {options} {value} {onchange} />
{/if}
