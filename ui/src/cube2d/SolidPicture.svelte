<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Colours, Solid } from '../backend';
  import { cssColour } from './colours.svelte';
  import { polygonPath, stickerTransform, viewBoxOf, visibleFaces } from './picture';
  import { stickerShapes } from './polygon';
  import StickerLetter from './StickerLetter.svelte';
  import { HOME, SHADE, type View } from './view';

  interface Props {
    solid: Solid;
    colours: Colours;
    view?: View;
    /** If these are given, all other stickers are in the shade. */
    lit?: readonly number[];
    /** What is drawn over it. */
    children?: Snippet;
  }

  const { solid, colours, view = HOME, lit, children }: Props = $props();

  const faces = $derived(visibleFaces(solid, view));
  const shapes = $derived(stickerShapes(solid));
</script>

<svg viewBox={viewBoxOf(faces)} aria-hidden="true">
  <path class="body" d={faces.map(({ corners }) => polygonPath(corners)).join('')} />
  {#each faces as { facet, light } (facet.letter)}
    {#each solid.stickers as sticker, at (at)}
      {#if solid.facets[sticker.facet] === facet}
        {const { width, path } = $derived(shapes[sticker.outline] ?? { width: 0, path: '' })}
        <g transform={stickerTransform(facet, sticker.middle, view)}>
          <path
            d={path}
            fill-opacity={light * (lit && !lit.includes(at) ? SHADE : 1)}
            style:fill={cssColour(colours[at])}
          />
          <StickerLetter colour={colours[at]} x={0} y={0} {width} />
        </g>
      {/if}
    {/each}
  {/each}
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  .body {
    fill: var(--body);
    stroke: var(--body);
    stroke-width: 0.12;
    stroke-linejoin: round;
  }
</style>
