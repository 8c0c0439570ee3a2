<script lang="ts">
  import { onMount } from 'svelte';

  import type { Layout } from '../../../backend';
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import Stage from '../../../scene/Stage.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { say, t } from '../../../words';
  import Rich from '../../../words/Rich.svelte';
  import MovePad from '../../shared/simulator/MovePad.svelte';
  import type { Primer } from './primer.svelte';

  const { primer, layout, onclose }: { primer: Primer; layout: Layout; onclose: () => void } =
    $props();

  const { scene, screen, shown } = $derived(primer);

  onMount(() => void primer.show(layout, 'R'));
</script>

<Dialog title={t('solve-letters')} --width="560px" {onclose}>
  <div class="shown">
    <div class="cube">
      <Stage {scene} {screen} label={t('learn-primer-cube')}>
        {#snippet fallback()}<CubePicture
            colours={layout.solved.colours}
            motion={shown?.motion}
          />{/snippet}
      </Stage>
    </div>
    <p role="status" data-testid="primer">
      {#if shown}<b>{shown.notation}</b> {say(shown.words)}{/if}
    </p>
  </div>
  <p class="muted">{t('learn-primer-tap')}</p>
  <MovePad
    {layout}
    current={shown?.notation}
    onmove={(notation) => primer.show(layout, notation)}
  />
  <p><Rich key="solve-notation" /></p>
  <p><Rich key="learn-primer-more" /></p>
</Dialog>

<style>
  .shown {
    position: sticky;
    top: 0;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    background: var(--card);
  }

  .cube {
    position: relative;
    flex: none;
    width: min(52%, 38dvh);
    aspect-ratio: 1;
  }

  .shown p {
    line-height: 1.2;
  }

  b {
    display: block;
    font-size: var(--text-xl);
  }
</style>
