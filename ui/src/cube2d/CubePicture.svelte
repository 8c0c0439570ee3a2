<script lang="ts">
  import { Vector3 } from 'three';

  import type { Colours, Motion } from '../backend';
  import { puzzles } from '../state/puzzles';
  import { ARROW_INKS, arrowsOf } from './arrow';
  import { polygonPath } from './picture';
  import SolidPicture from './SolidPicture.svelte';
  import { axesOf, BELOW, HOME, project } from './view';

  interface Props {
    colours: Colours;
    /** A move to point out: its layer stays in the light, and gets an arrow. */
    motion?: Motion | null;
    fromBelow?: boolean;
  }

  const { colours, motion = null, fromBelow = false }: Props = $props();

  const layout = $derived(puzzles.layout(puzzles.of(colours)));
  const view = $derived(fromBelow ? BELOW : HOME);

  function arrowPath(motion: Motion, edge: number): string {
    const arrows = arrowsOf(layout, motion, new Vector3(...axesOf(view)[2]), edge);
    const outlines = arrows.map((ribs) => [
      ...ribs.map(([left]) => left),
      ...ribs.map(([, right]) => right).reverse(),
    ]);
    return outlines
      .map((points) => polygonPath(points.map((at) => project([...at], view))))
      .join('');
  }
</script>

<SolidPicture solid={layout.solid} {colours} {view} lit={motion?.stickers}>
  {#if motion}
    {#each ARROW_INKS as { edge, colour } (colour)}
      <path d={arrowPath(motion, edge)} fill={colour} />
    {/each}
  {/if}
</SolidPicture>
