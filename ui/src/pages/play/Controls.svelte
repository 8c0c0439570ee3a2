<script lang="ts">
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import TextEntry from '../../widgets/TextEntry.svelte';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import { say, t } from '../../words';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import { depthsOf } from './depth';
  import DrillBar from './DrillBar.svelte';
  import HintBar from './HintBar.svelte';
  import MovePad from './MovePad.svelte';
  import type { Play } from './play.svelte';

  const { page, openInSolve }: { page: Play; openInSolve: () => void } = $props();

  const { cubes, scene, cube } = $derived(page);
  const { drill } = $derived(cubes.position);
  const depths = $derived(depthsOf(cubes.layout));
  const canHelp = $derived(!cube.solved && page.can('solve'));
</script>

<div class="stack">
  {#if drill}<DrillBar {page} attempt={drill} />{/if}
  {#if cubes.hint}
    <HintBar {page} hint={cubes.hint} />
  {:else}
    <div class="fill">
      <Button
        label={t('play-scramble')}
        look={!canHelp && !drill ? 'primary' : 'plain'}
        onclick={() => page.scramble()}
      />
      <Button label={t('play-hint')} disabled={!canHelp} onclick={() => page.hint()} />
      <Button
        label={t('play-solve')}
        look={!canHelp || drill ? 'plain' : 'primary'}
        disabled={!canHelp}
        onclick={() => page.solve()}
      />
    </div>
  {/if}
  <div class="tools">
    <PuzzleChoice
      among={puzzles.all}
      value={cube.puzzle}
      onchange={(puzzle) => page.setPuzzle(puzzle)}
    />
    <UndoRedo {page} history={cubes.history} />
    <Button label={t('play-reset')} icon="reset" iconOnly onclick={() => page.reset()} />
    <Button
      label={t('learn-title')}
      icon="learn"
      disabled={!page.can('teach')}
      iconOnly
      onclick={() => (page.dialog = 'learn')}
    />
  </div>
  {#if depths.length > 1}
    <div class="row spread">
      {t('play-layer')}
      <Choice
        label={t('play-layer')}
        options={depths.map((depth) => [depth, String(depth)] as const)}
        value={page.depth}
        onchange={(depth) => (page.depth = depth)}
      />
    </div>
  {/if}
  <MovePad
    layout={cubes.layout}
    depth={page.depth}
    onmove={(notation, timeMs) => scene.send({ kind: 'move', notation, timeMs })}
  />
  <TextEntry
    bind:text={() => page.field.text, (text) => (page.field.text = text)}
    error={page.field.error && say(page.field.error)}
    label={t('play-text-label')}
    placeholder={t('play-text-placeholder')}
    action={t('play-apply')}
    onsubmit={(event) => page.applyText(event.timeStamp)}
  />
  <div class="fill">
    <Button
      label={t('control-open-in-solve')}
      icon="net"
      disabled={!page.can('solve')}
      onclick={openInSolve}
    />
    <Button label={t('play-copy')} icon="copy" onclick={() => page.copyMoves()} />
    <Button label={t('play-patterns')} icon="patterns" onclick={() => (page.dialog = 'patterns')} />
    <Button label={t('editor-open')} icon="edit" onclick={() => page.openEditor()} />
  </div>
</div>

<style>
  .stack {
    gap: calc(var(--gap) - 2px);
  }

  .fill,
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .tools {
    gap: 2px;
  }

  .fill > :global(*) {
    flex: auto;
    padding-inline: 8px;
  }

  .tools > :global(:first-child) {
    margin-right: auto;
  }
</style>
