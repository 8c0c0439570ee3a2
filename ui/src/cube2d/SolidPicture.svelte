<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Colours, Solid } from '../backend';
  import { settings } from '../state/settings.svelte';
  import { cssColour } from './colours.svelte';
  import { polygonPath, stickerTransform, viewBoxOf, visibleFaces } from './picture';
  import { stickersOn } from './polygon';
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
  const stickers = $derived(
    faces.flatMap(({ facet, light }) =>
      stickersOn(solid, facet).map((it) => ({
        ...it,
        light,
        transform: stickerTransform(facet, it.middle, view),
      })),
    ),
  );
</script>

<svg viewBox={viewBoxOf(faces)} aria-hidden="true">
  <path class="body" d={faces.map(({ corners }) => polygonPath(corners)).join('')} />
  {#each stickers as it (it.at)}
    <path
      d={it.path}
      transform={it.transform}
      fill-opacity={it.light * (lit && !lit.includes(it.at) ? SHADE : 1)}
      style:fill={cssColour(colours[it.at])}
    />
  {/each}
  {#each settings.showsLetters ? stickers : [] as { at, transform, width } (at)}
    <g {transform}><StickerLetter colour={colours[at]} x={0} y={0} {width} /></g>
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
