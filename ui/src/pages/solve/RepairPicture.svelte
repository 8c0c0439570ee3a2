<!-- The first face that a repair changes, before and after. The repair's words say the same. -->
<script lang="ts">
  import type { Colours, Layout } from '../../backend';
  import { cssColour } from '../../cube2d/colours.svelte';
  import { frontOf } from '../../cube2d/net';
  import { roundedPath, squareAround, widthOf } from '../../cube2d/polygon';
  import StickerLetter from '../../cube2d/StickerLetter.svelte';
  import StickerMark from '../../cube2d/StickerMark.svelte';
  import { changedFace } from './net';

  const { layout, before, after }: { layout: Layout; before: Colours; after: Colours } = $props();

  const isChanged = (sticker: number): boolean => before[sticker] !== after[sticker];
  const changed = $derived(changedFace(layout, before, after)?.stickers ?? []);
  const front = $derived(frontOf(layout));
  const [left, top, side] = $derived(squareAround(front.outline));
</script>

<svg viewBox="0 0 72 30" aria-hidden="true">
  {#each [before, after] as colours, at (at)}
    <g transform="translate({at * 42 + 1} 1) scale({28 / side}) translate({-left} {-top})">
      <path d={roundedPath(front.outline, -side / 40, side / 12)} style:fill="var(--plastic)" />
      {#each front.stickers as { x, y, outline }, cell (cell)}
        {const sticker = $derived(changed[cell] ?? -1)}
        {const look = $derived({ colour: colours[sticker], x, y, width: widthOf(outline) })}
        <path
          d={roundedPath(outline, 0.06 * look.width, 0.15 * look.width)}
          transform="translate({x} {y})"
          style:fill={cssColour(look.colour)}
        />
        <StickerLetter {...look} />
        {#if isChanged(sticker)}<StickerMark {...look} />{/if}
      {/each}
    </g>
  {/each}
  <path class="arrow" d="M32.5 15h7m-3-3 3 3-3 3" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--width, 104px);
  }

  .arrow {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
  }
</style>
