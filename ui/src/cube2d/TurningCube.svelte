<!-- A puzzle that turns slowly in its container. The browser moves it, so it needs no WebGL and no script. -->
<script lang="ts">
  import type { Colours, Solid } from '../backend';
  import FlatFace from './FlatFace.svelte';
  import { roundedPath, type Facet } from './polygon';
  import { DISTANCE, HOME } from './view';

  const {
    solid,
    colours,
    isPaused = false,
  }: { solid: Solid; colours: Colours; isPaused?: boolean } = $props();

  /** It goes on from the page's clock, so it does not jump when the loaded app draws it again. */
  const startedMs = performance.now();

  /** CSS has its y axis downwards. */
  function placed({ right, down, middle }: Facet): string {
    const flipped = ([x, y, z]: Facet['middle']): number[] => [x, -y, z];
    const shift = flipped(middle).map((length) => `calc(${length} * var(--unit))`);
    const basis = [right, down, middle].flatMap((axis) => [...flipped(axis), 0]);
    return `translate3d(${shift.join()}) matrix3d(${basis.join()}, 0, 0, 0, 1)`;
  }
</script>

<div class="space" aria-hidden="true" style:--distance={DISTANCE}>
  <div
    class="solid"
    style:--pitch="{-HOME.pitch}deg"
    style:--yaw="{-HOME.yaw}deg"
    style:animation-delay="{-startedMs}ms"
    style:animation-play-state={isPaused ? 'paused' : 'running'}
  >
    {#each solid.facets as facet (facet.letter)}
      <div class="face" style:transform={placed(facet)}>
        <svg viewBox="-1.6 -1.6 3.2 3.2">
          <path d={roundedPath(facet.outline, -0.02, 0.08)} />
          <FlatFace {solid} {facet} {colours} />
        </svg>
      </div>
    {/each}
  </div>
</div>

<style>
  .space {
    --unit: min(18cqmin, 76px);
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    background: radial-gradient(closest-side, var(--sky-glow), transparent);
    perspective: calc(var(--distance) * var(--unit));
  }

  .solid {
    display: grid;
    transform: rotateX(var(--pitch)) rotateY(var(--yaw));
    transform-style: preserve-3d;
    animation: turn 16s linear infinite;
  }

  .face {
    grid-area: 1 / 1;
    width: calc(3.2 * var(--unit));
    backface-visibility: hidden;
  }

  svg {
    display: block;
  }

  path {
    fill: var(--body);
  }

  @keyframes turn {
    to {
      transform: rotateX(var(--pitch)) rotateY(calc(var(--yaw) - 1turn));
    }
  }
</style>
