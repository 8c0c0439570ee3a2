<script lang="ts">
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import { t } from '../../words';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  const { draft, loading } = $derived(page);
</script>

<div class="row">
  <PuzzleChoice
    among={puzzles.able('solve')}
    value={draft.puzzle}
    onchange={page.setPuzzle}
    hasRoom
  />
  <Button
    label={t('scan-mine')}
    icon="camera"
    look={draft.isUntouched ? 'primary' : 'plain'}
    onclick={() => loading.scan()}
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
    padding-inline: clamp(0px, 4cqw - 20px, 12px);
  }
</style>
