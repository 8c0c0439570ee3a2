<script lang="ts">
  import type { Colours, Layout } from '../backend';
  import { faceName } from '../words';
  import { cssColour } from './colours.svelte';
  import { faceInWords, NET_PLACES } from './net';
  import StickerLetter from './StickerLetter.svelte';
  import StickerMark from './StickerMark.svelte';

  interface Props {
    layout: Layout;
    colours: Colours;
    label: string;
    /** Stickers that get a dot. */
    marked?: readonly number[];
    /** Whether the faces have their names above them. */
    named?: boolean;
  }

  const { layout, colours, label, marked = [], named = false }: Props = $props();

  const cell = $derived(28 / layout.side);
  const heading = $derived(named ? 6 : 0);
  const inWords = $derived(layout.faces.map((face) => faceInWords(face, colours)));
</script>

<svg viewBox="0 0 126 {94 + 3 * heading}" role="img" aria-label="{label}. {inWords.join(' ')}">
  {#each layout.faces as face (face.letter)}
    {const [column, row] = $derived(NET_PLACES[face.letter] ?? [0, 0])}
    <g transform="translate({column * 32} {row * (32 + heading) + heading})">
      {#if named}<text x="15" y="-1.6">{faceName(face)}</text>{/if}
      <rect width="30" height="30" rx="2.6" style:fill="var(--plastic)" />
      {#each face.stickers as sticker, at (sticker)}
        {const x = $derived(1 + (at % layout.side) * cell)}
        {const y = $derived(1 + Math.floor(at / layout.side) * cell)}
        <rect
          x={x + 0.45}
          y={y + 0.45}
          width={cell - 0.9}
          height={cell - 0.9}
          rx="1.6"
          style:fill={cssColour(colours[sticker])}
          data-colour={colours[sticker]}
          data-place={sticker}
        />
        {const middle = $derived({
          colour: colours[sticker],
          x: x + cell / 2,
          y: y + cell / 2,
          width: cell,
        })}
        <StickerLetter {...middle} />
        {#if marked.includes(sticker)}<StickerMark {...middle} />{/if}
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: var(--net-height, 100%);
  }

  text {
    fill: var(--muted);
    font-size: 4px;
    font-weight: 600;
    text-anchor: middle;
    text-transform: uppercase;
  }
</style>
