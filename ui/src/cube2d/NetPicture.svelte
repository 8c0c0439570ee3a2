<script lang="ts">
  import type { Colours, Layout } from '../backend';
  import { faceName } from '../words';
  import FlatFace from './FlatFace.svelte';
  import { faceInWords, facetOf } from './net';
  import { roundedPath } from './polygon';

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

  /** The drawing's units in one of the solid's. */
  const SCALE = 28 / 3;
  /** How far the plastic reaches beyond the stickers, and how much further apart faces are drawn. */
  const [RIM, SPREAD] = [1 / SCALE, 8 / 7];

  const heading = $derived(named ? 6 : 0);
  const placed = $derived(
    layout.faces.map((face) => {
      const facet = facetOf(layout, face);
      const [x, y] = facet.onNet;
      return { face, facet, x: x * SCALE * SPREAD, y: y * (SCALE * SPREAD + heading / 3) };
    }),
  );
  const viewBox = $derived.by(() => {
    const corners = placed.flatMap(({ facet, x, y }) =>
      facet.outline.map(([right, down]) => ({ x: x + right * SCALE, y: y + down * SCALE })),
    );
    const [across, down] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...across) - 1, Math.min(...down) - 1 - heading];
    const box = [left, top, Math.max(...across) + 1 - left, Math.max(...down) + 1 - top];
    return box.map(Math.round).join(' ');
  });
  const inWords = $derived(layout.faces.map((face) => faceInWords(face, colours)));
</script>

<svg {viewBox} role="img" aria-label="{label}. {inWords.join(' ')}">
  {#each placed as { face, facet, x, y } (face.letter)}
    {#if named}<text {x} y={y - 16.6}>{faceName(face)}</text>{/if}
    <g transform="translate({x} {y}) scale({SCALE})">
      <path d={roundedPath(facet.outline, -RIM, 2.6 * RIM)} style:fill="var(--plastic)" />
      <FlatFace solid={layout.solid} {facet} {colours} {marked} />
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
