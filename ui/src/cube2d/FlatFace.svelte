<!-- The stickers of one face, about its middle, in the units of its solid. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Colours, Solid } from '../backend';
  import { cssColour } from './colours.svelte';
  import { dot, stickerShapes, type Facet } from './polygon';
  import StickerLetter from './StickerLetter.svelte';
  import StickerMark from './StickerMark.svelte';

  interface Props {
    solid: Solid;
    facet: Facet;
    colours: Colours;
    /** Stickers that get a dot. */
    marked?: readonly number[];
  }

  const { solid, facet, colours, marked = [] }: Props = $props();

  const shapes = $derived(stickerShapes(solid));
</script>

{#each solid.stickers as sticker, at (at)}
  {#if solid.facets[sticker.facet] === facet}
    {const { width, path } = $derived(shapes[sticker.outline] ?? { width: 0, path: '' })}
    {const [x, y] = $derived([dot(sticker.middle, facet.right), dot(sticker.middle, facet.down)])}
    {const colour = $derived(colours[at])}
    <path
      d={path}
      transform="translate({x} {y})"
      style:fill={cssColour(colour)}
      data-colour={colour}
      data-place={at}
    />
    <StickerLetter {colour} {x} {y} {width} />
    {#if marked.includes(at)}<StickerMark {colour} {x} {y} {width} />{/if}
  {/if}
{/each}
