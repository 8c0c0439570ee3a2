<!-- A case with its algorithm and its recent mean. A tap opens it. -->
<script lang="ts">
  import type { TrainerCase } from '../../../backend';
  import { say } from '../../../words';
  import { clockTime } from '../../../words/format';
  import PictureRow from '../PictureRow.svelte';
  import type { Trainer } from './trainer.svelte';

  const { trainer, shown }: { trainer: Trainer; shown: TrainerCase } = $props();

  const { code, title, picture, algorithm, times } = $derived(shown);
</script>

<PictureRow {picture} data-case={code} onclick={() => trainer.openCase(code)}>
  <b>{say(title)}</b>
  {#if times.mean !== null}<span class="mean">{clockTime(times.mean, 2)}</span>{/if}
  <small class="muted">{algorithm}</small>
</PictureRow>

<style>
  .mean {
    margin-left: var(--space-1);
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }

  small {
    display: block;
    word-spacing: 0.15em;
  }
</style>
