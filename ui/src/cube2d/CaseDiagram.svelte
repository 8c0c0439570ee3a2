<!-- The last layer from above, with its sides folded out, as speedcubers draw it. -->
<script lang="ts">
  import type { Picture } from '../backend';
  import { cssColour } from './colours.svelte';
  import { arrowBetween, lastLayerCells } from './diagram';
  import StickerLetter from './StickerLetter.svelte';

  const { colours, arrows }: Pick<Picture, 'colours' | 'arrows'> = $props();

  const side = $derived(Math.sqrt(colours.length / 6));
  const paths = $derived(arrows.map((arrow) => arrowBetween(arrow, side)).join(''));
</script>

<svg viewBox="-0.55 -0.55 {side + 1.1} {side + 1.1}" aria-hidden="true">
  <rect x="-0.55" y="-0.55" width="100%" height="100%" rx="0.4" style:fill="var(--plastic)" />
  {#each lastLayerCells(side) as { sticker, x, y, width, height } (sticker)}
    {const colour = $derived(colours[sticker])}
    <rect {x} {y} {width} {height} rx="0.12" style:fill={cssColour(colour)} />
    <StickerLetter
      {colour}
      x={x + width / 2}
      y={y + height / 2}
      width={1.2 * Math.min(width, height)}
    />
  {/each}
  <path d={paths} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  path {
    fill: none;
    stroke: #17112e;
    stroke-width: 0.11;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
