<script lang="ts">
  import type { Colours, Motion } from '../backend';
  import { cssColour } from './colours.svelte';
  import {
    arrowPath,
    FACES_FROM_BELOW,
    OUTLINE,
    UPSIDE_DOWN,
    VIEW_BOX,
    VISIBLE_FACES,
  } from './picture';
  import StickerLetter from './StickerLetter.svelte';

  interface Props {
    colours: Colours;
    /** A move to point out: its layer gets an outline and an arrow. */
    motion?: Motion | null;
    fromBelow?: boolean;
  }

  const { colours, motion = null, fromBelow = false }: Props = $props();

  const side = $derived(Math.sqrt(colours.length / 6));
  const flip = $derived(fromBelow ? UPSIDE_DOWN : '');
  const arrow = $derived(motion && arrowPath(motion, side));
</script>

<svg viewBox={VIEW_BOX} aria-hidden="true">
  <path class="body" d={OUTLINE} transform={flip} />
  {#each fromBelow ? FACES_FROM_BELOW : VISIBLE_FACES as face (face.index)}
    <g transform="{flip} {face.transform} scale({1 / side})">
      {#each { length: side * side }, cell (cell)}
        {const sticker = $derived(face.index * side * side + cell)}
        <rect
          x={(cell % side) + 0.07}
          y={Math.floor(cell / side) + 0.07}
          width="0.86"
          height="0.86"
          rx="0.16"
          style:fill={cssColour(colours[sticker])}
          opacity={face.light}
          stroke-width="0.14"
          style:stroke={motion?.stickers.includes(sticker) && motion.layers.length < 3
            ? 'var(--outline)'
            : undefined}
        />
        <StickerLetter
          colour={colours[sticker]}
          x={(cell % side) + 0.5}
          y={Math.floor(cell / side) + 0.5}
          width={1}
        />
      {/each}
    </g>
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
    stroke: var(--plastic);
    stroke-width: 0.08;
    stroke-linejoin: round;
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
