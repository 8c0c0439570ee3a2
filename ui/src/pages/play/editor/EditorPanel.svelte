<script lang="ts">
  import { puzzles } from '../../../state/puzzles';
  import Button from '../../../widgets/Button.svelte';
  import UndoRedo from '../../../widgets/UndoRedo.svelte';
  import { say, t } from '../../../words';
  import PuzzleChoice from '../../shared/PuzzleChoice.svelte';
  import type { Play } from '../play.svelte';
  import Lines from './Lines.svelte';

  const { page }: { page: Play } = $props();

  const REWRITES = [
    ['invert', 'editor-invert'],
    ['mirror', 'editor-mirror'],
    ['cancel', 'editor-cancel'],
  ] as const;

  const { editor } = $derived(page);
  const { part, done } = $derived(editor);
  const count = $derived(part?.steps.length ?? 0);
</script>

<div class="stack">
  <div class="row transport">
    <Button
      label={t('play-back')}
      icon="previous"
      iconOnly
      disabled={done === 0}
      onclick={() => editor.step(-1)}
    />
    <Button
      label={t(editor.isPlaying ? 'play-pause' : 'play-play')}
      caption={editor.isPlaying ? undefined : t('play-play-caption')}
      icon={editor.isPlaying ? 'pause' : 'play'}
      iconOnly
      look="primary"
      disabled={count === 0}
      onclick={() => editor.toggle()}
    />
    <Button
      label={t('play-next')}
      icon="next"
      iconOnly
      disabled={done === count}
      onclick={() => editor.step(1)}
    />
    <p class="muted" role="status" data-testid="place">{done}/{count}</p>
    <Button label={t('editor-close')} icon="close" iconOnly onclick={() => page.stopGuiding()} />
  </div>
  <Lines {editor} part="setUp" label={t('editor-set-up')} />
  <Lines {editor} part="solution" label={t('editor-solution')} />
  <div class="row fill">
    {#each REWRITES as [rewrite, key] (key)}
      <Button
        label={t(key)}
        disabled={count === 0 || Boolean(part?.problem)}
        onclick={() => editor.rewrite(rewrite)}
      />
    {/each}
  </div>
  {#if part && count > 0}
    {const { halfTurns, quarterTurns, sliceTurns, order, cycles } = $derived(part)}
    <div data-testid="facts">
      <p>{t('editor-counts', { halfTurns, quarterTurns, sliceTurns })}</p>
      <p>{t('editor-order', { order: order === '1' ? 1 : order })}</p>
      <details>
        <summary>{t('editor-pieces')}</summary>
        {#each cycles as cycle, at (at)}<p>{say(cycle)}</p>{:else}<p>
            {t('editor-no-pieces')}
          </p>{/each}
      </details>
    </div>
  {/if}
  <div class="row">
    <PuzzleChoice
      among={puzzles.all}
      value={editor.text.puzzle}
      onchange={(puzzle) => editor.setPuzzle(puzzle)}
    />
    <UndoRedo {page} history={editor.history} />
  </div>
</div>

<style>
  .stack,
  .row {
    gap: var(--space-1);
  }

  .transport {
    position: sticky;
    top: 0;
    z-index: 1;
    flex-wrap: nowrap;
    background: var(--card);
    box-shadow: 0 -10px 0 14px var(--card);
  }

  .transport p {
    flex: 1;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .fill > :global(*) {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
