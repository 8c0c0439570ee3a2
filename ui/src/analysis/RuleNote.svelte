<script lang="ts">
  import type { Analyst } from './analyst.svelte';
  import { RULE_NAMES } from './topics';

  interface Props {
    analyst: Analyst;
    /** What the rule is said of: random cubes, or the lengths of solutions. */
    of: 'draws' | 'hardness';
    id?: string;
  }

  const { analyst, of, id }: Props = $props();

  const WHY_NOT_DIAGONALS = {
    draws: 'Diagonals may be equal here: 3x3s without any are too rare to draw.',
    hardness: 'Diagonals may be equal here: hardness is measured under this rule only.',
  };

  const shown = $derived(of === 'draws' ? analyst.drawnRule : 'sides');
</script>

<p {id} class={{ muted: shown === analyst.rule }} data-testid="rule">
  <b>Rule: {RULE_NAMES[shown]}.</b>
  {#if shown !== analyst.rule}{WHY_NOT_DIAGONALS[of]}{/if}
</p>

<style>
  p {
    font-size: 0.85rem;
  }
</style>
