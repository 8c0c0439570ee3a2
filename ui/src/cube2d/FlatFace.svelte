<!-- The stickers of one face, about its middle, in the units of its solid. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Colours, Solid } from '../backend';
  import { settings } from '../state/settings.svelte';
  import { cssColour } from './colours.svelte';
  import { dot, stickersOn, type Facet } from './polygon';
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

  const stickers = $derived(
    stickersOn(solid, facet).map((it) => ({
      ...it,
      x: dot(it.middle, facet.right),
      y: dot(it.middle, facet.down),
    })),
  );
</script>

{#each stickers as it (it.at)}
  <path
    d={it.path}
    transform="translate({it.x} {it.y})"
    style:fill={cssColour(colours[it.at])}
    data-colour={colours[it.at]}
    data-place={it.at}
  />
{/each}
{#each settings.showsLetters ? stickers : [] as { at, x, y, width } (at)}
  <StickerLetter colour={colours[at]} {x} {y} {width} />
{/each}
{#each stickers.filter(({ at }) => marked.includes(at)) as { at, x, y, width } (at)}
  <StickerMark colour={colours[at]} {x} {y} {width} />
{/each}
