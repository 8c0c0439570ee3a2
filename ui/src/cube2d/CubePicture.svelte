<script lang="ts">
  import type { Colours, Motion } from '../backend';
  import { puzzles } from '../state/puzzles';
  import FlatFace from './FlatFace.svelte';
  import { arrowPath, VIEW_BOX, visibleFaces } from './picture';
  import { roundedPath } from './polygon';

  interface Props {
    colours: Colours;
    /** A move to point out: its layer gets an outline and an arrow. */
    motion?: Motion | null;
    fromBelow?: boolean;
  }

  const { colours, motion = null, fromBelow = false }: Props = $props();

  const { solid, side } = $derived(puzzles.layout(puzzles.of(colours)));
  const faces = $derived(visibleFaces(solid, fromBelow));
  const outlined = $derived(motion && motion.layers.length < side ? motion.stickers : []);
  const arrow = $derived(motion && arrowPath(motion, side));
</script>

<svg viewBox={VIEW_BOX} aria-hidden="true">
  {#each faces as { facet, transform } (facet.letter)}
    <path class="body" d={roundedPath(facet.outline, -0.1, 0.1)} {transform} />
  {/each}
  {#each faces as { facet, transform, light } (facet.letter)}
    <g {transform}><FlatFace {solid} {facet} {colours} {outlined} {light} /></g>
  {/each}
  {#if arrow}
    <path class="arrow halo" d={arrow} />
    <path class="arrow" d={arrow} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  .body {
    fill: var(--plastic);
  }

  .arrow {
    fill: none;
    stroke: #fff;
    stroke-width: 0.065;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .halo {
    stroke: #17112e;
    stroke-width: 0.15;
  }
</style>
