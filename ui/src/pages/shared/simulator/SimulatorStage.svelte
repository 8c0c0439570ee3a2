<!-- The 3D cube under its sky, with room along its top and in a corner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import Compass from '../../../scene/Compass.svelte';
  import FrontTag from '../../../scene/FrontTag.svelte';
  import Stage from '../../../scene/Stage.svelte';
  import { settings } from '../../../state/settings.svelte';
  import { t } from '../../../words';
  import Celebration from '../Celebration.svelte';
  import FlatCube from './FlatCube.svelte';
  import type { Simulator } from './simulator.svelte';

  interface Props {
    simulator: Simulator;
    top?: Snippet;
    /** What covers the cube. */
    children?: Snippet;
    corner?: Snippet;
  }

  const { simulator, top, children, corner }: Props = $props();

  const { scene, screen, cubes } = $derived(simulator);
  const { cube, route } = $derived(cubes.position);
  const label = $derived(
    t(cube.solved ? 'play-solved-cube' : 'play-scrambled-cube', { size: cube.puzzle }),
  );

  $effect(() => scene.send({ kind: 'hiddenFaces', shown: settings.showsHiddenFaces }));
</script>

<section aria-label={t('play-cube')}>
  <div class="view" data-testid="stage">
    <Stage {scene} {screen} {label} turnable={!route} zoomable>
      {#snippet fallback()}<FlatCube {cubes} />{/snippet}
    </Stage>
    {#if !screen.isUnavailable}<FrontTag
        {scene}
        always={cubes.next !== null || cubes.isOrienting}
      />{/if}
  </div>
  {#if !screen.isUnavailable}
    {#if settings.showsHiddenFaces}<div class="behind">{t('play-from-behind')}</div>{/if}
    <div class="compass"><Compass {scene} /></div>
  {/if}
  <div class="top">{@render top?.()}</div>
  {@render children?.()}
  {#if !simulator.isCelebrating}<div class="corner">{@render corner?.()}</div>{:else}
    <Celebration text={t('play-celebration')} onend={() => (simulator.isCelebrating = false)} />
  {/if}
</section>

<style>
  section {
    --edge: var(--space-2);
    --raised: var(--glass);
    position: relative;
    grid-area: stage;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(var(--sky-high), var(--sky-low));
    container-type: size;
  }

  div {
    position: absolute;
  }

  .view {
    inset: 0;
  }

  .top {
    inset: var(--edge) var(--edge) auto;
    display: flex;
    align-items: start;
    gap: var(--space-2);
    pointer-events: none;
  }

  .behind {
    inset: calc(42px + 38cqmin) auto auto 0;
    width: 38cqmin;
    font-size: var(--text-s);
    font-weight: 500;
    text-align: center;
    pointer-events: none;
  }

  .compass {
    --compass: clamp(56px, 14cqmin, 92px);
    inset: auto auto var(--edge) var(--edge);
  }

  .corner {
    inset: auto var(--edge) var(--edge) auto;
    display: grid;
    justify-items: end;
    gap: var(--space-1);
    max-width: 34%;
    font-size: var(--text-s);
  }
</style>
