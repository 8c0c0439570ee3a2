<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import TextEntry from '../../widgets/TextEntry.svelte';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import { say, t } from '../../words';
  import SizeChoice from '../shared/SizeChoice.svelte';
  import MovePad from './MovePad.svelte';
  import type { Play } from './play.svelte';

  const { page, openInSolve }: { page: Play; openInSolve: () => void } = $props();

  const { cubes, scene, cube } = $derived(page);
</script>

<div class="stack">
  {#if cubes.hint}
    {const { words, notation } = $derived(cubes.hint)}
    <div class="hint">
      <p role="status" data-testid="hint">{say(words)} <b>({notation})</b></p>
      <Button
        label={t('play-take-hint')}
        look="primary"
        onclick={(event) => page.takeHint(event.timeStamp)}
      />
      <Button
        label={t('play-hide-hint')}
        icon="close"
        iconOnly
        look="quiet"
        onclick={() => page.stopGuiding()}
      />
    </div>
  {:else}
    <div class="fill">
      <Button
        label={t('play-scramble')}
        look={cube.solved ? 'primary' : 'plain'}
        onclick={() => page.scramble()}
      />
      <Button label={t('play-hint')} disabled={cube.solved} onclick={() => page.hint()} />
      <Button
        label={t('play-solve')}
        look={cube.solved ? 'plain' : 'primary'}
        disabled={cube.solved}
        onclick={() => page.solve()}
      />
    </div>
  {/if}
  <div class="tools">
    <SizeChoice value={cube.size} onchange={(size) => page.setSize(size)} />
    <UndoRedo {page} history={cubes.history} />
    <Button label={t('play-reset')} icon="reset" iconOnly onclick={() => page.reset()} />
    <Button
      label={t('play-patterns')}
      icon="patterns"
      iconOnly
      onclick={() => (page.dialog = 'patterns')}
    />
  </div>
  <MovePad {scene} layout={cubes.layout} />
  <TextEntry
    bind:text={() => page.field.text, (text) => (page.field.text = text)}
    error={page.field.error && say(page.field.error)}
    label={t('play-text-label')}
    placeholder={t('play-text-placeholder')}
    action={t('play-apply')}
    onsubmit={(event) => page.applyText(event.timeStamp)}
  />
  <div class="fill">
    <Button label={t('control-open-in-solve')} icon="net" onclick={openInSolve} />
    <Button label={t('play-copy')} icon="copy" onclick={() => page.copyMoves()} />
  </div>
</div>

<style>
  .stack {
    gap: calc(var(--gap) - 2px);
  }

  .fill,
  .tools,
  .hint {
    display: flex;
    gap: 4px;
  }

  .fill,
  .tools {
    flex-wrap: wrap;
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

  .hint {
    align-items: center;
    gap: 0;
    padding-left: 10px;
    border-radius: 12px;
    background: var(--accent-wash);
    line-height: 1.15;
  }

  .hint p {
    flex: 1;
  }
</style>
