<script lang="ts">
  import { puzzles } from '../../state/puzzles';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  const { draft } = $derived(page);
</script>

<div class="row">
  <PuzzleChoice
    among={puzzles.able('solve')}
    value={draft.puzzle}
    onchange={page.setPuzzle}
    hasRoom
  />
  <span><UndoRedo {page} history={draft.history} /></span>
</div>

<style>
  .row {
    gap: var(--space-1);
  }

  span {
    display: flex;
    gap: var(--space-1);
    margin-left: auto;
  }

  .row :global([role='group'] button) {
    padding-inline: clamp(6px, 4cqw - 16px, 12px);
  }
</style>
