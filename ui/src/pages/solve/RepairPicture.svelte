<!-- The first face that a repair changes, before and after. The repair's words say the same. -->
<script lang="ts">
  import type { Colours, Layout } from '../../backend';
  import { cssColour } from '../../cube2d/colours.svelte';
  import StickerLetter from '../../cube2d/StickerLetter.svelte';
  import StickerMark from '../../cube2d/StickerMark.svelte';
  import { changedFace } from './net';

  const { layout, before, after }: { layout: Layout; before: Colours; after: Colours } = $props();

  const isChanged = (sticker: number): boolean => before[sticker] !== after[sticker];
  const stickers = $derived(changedFace(layout, before, after)?.stickers ?? []);
  const width = $derived(28 / layout.side);
</script>

<svg viewBox="0 0 72 30" aria-hidden="true">
  {#each [before, after] as colours, at (at)}
    <g transform="translate({at * 42})">
      <rect width="30" height="30" rx="3" style:fill="var(--plastic)" />
      {#each stickers as sticker, cell (sticker)}
        {const [x, y] = $derived(
          [cell % layout.side, Math.floor(cell / layout.side)].map(
            (place) => 1 + (place + 0.5) * width,
          ),
        )}
        {const look = $derived({ colour: colours[sticker], x: x ?? 0, y: y ?? 0, width })}
        <rect
          x={look.x - 0.45 * width}
          y={look.y - 0.45 * width}
          width={0.9 * width}
          height={0.9 * width}
          rx="1.6"
          style:fill={cssColour(look.colour)}
        />
        <StickerLetter {...look} />
        {#if isChanged(sticker)}<StickerMark {...look} />{/if}
      {/each}
    </g>
  {/each}
  <path d="M32.5 15h7m-3-3 3 3-3 3" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--width, 104px);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
  }
</style>
