<script lang="ts">
  import { isUnfolded, toggleFold } from '../../state/folds';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Play } from './play.svelte';

  const { page }: { page: Play } = $props();

  /** What the hint's button does next, by how much the hint has told. */
  const AFTER = { piece: 'learn-why', why: 'learn-moves', moves: 'play-take-hint' } as const;

  const { cubes } = $derived(page);
  const { drill } = $derived(cubes.position);
  const tells = $derived(cubes.hint?.tells);
  const canHelp = $derived(!page.cube.solved && page.can('solve'));
  const wantsHint = $derived(canHelp && !drill?.isFinished);
</script>

<div role="group" aria-label={t('play-controls')}>
  <Button
    label={t(drill ? 'learn-again' : 'play-scramble')}
    look={wantsHint ? 'plain' : 'primary'}
    onclick={() => (drill ? page.startDrill(drill) : page.scramble())}
  />
  <!-- A new button for each, so that a double tap gives no more away than one. -->
  {#key tells}
    <Button
      label={t(tells ? AFTER[tells] : 'play-hint')}
      look={wantsHint ? 'primary' : 'plain'}
      disabled={!canHelp}
      onclick={({ timeStamp }) => (tells === 'moves' ? page.takeHint(timeStamp) : page.hint())}
    />
  {/key}
  <Button
    label={t('control-undo')}
    icon="undo"
    iconOnly
    disabled={!cubes.history.canUndo}
    onclick={() => page.undo()}
  />
  <Button
    label={t('play-pad')}
    caption={t('play-pad-caption')}
    icon="pad"
    iconOnly
    aria-expanded={isUnfolded('pad')}
    onclick={() => toggleFold('pad')}
  />
</div>

<style>
  div {
    --target: var(--target-large);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr)) auto auto;
    gap: var(--space-1);
  }

  div > :global(button:not(.square)) {
    padding-inline: var(--space-1);
    font-size: min(var(--text-m), 5.2vw);
    font-weight: 600;
  }
</style>
