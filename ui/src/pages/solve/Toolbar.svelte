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
  <span>
    <Button label={t('control-paste')} look="quiet" onclick={() => page.paste()} />
    <Button label={t('solve-random')} look="quiet" onclick={() => loading.randomise()} />
    <Button label={t('solve-clear')} look="quiet" onclick={() => page.entering.clear()} />
  </span>
  <UndoRedo {page} history={draft.history} />
</div>

<style>
  .row {
    gap: var(--space-1);
  }

  span {
    display: flex;
    margin-left: auto;
  }

  span > :global(button) {
    padding-inline: var(--space-2);
  }
</style>
