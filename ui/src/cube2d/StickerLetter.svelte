<script lang="ts">
  import type { Colour } from '../backend';
  import { settings } from '../state/settings.svelte';
  import { initialOf, inkOn } from './colours.svelte';

  interface Props {
    colour: Colour | null | undefined;
    /** The middle and the width of a sticker in a drawing. */
    x: number;
    y: number;
    width: number;
  }

  const { colour, x, y, width }: Props = $props();
</script>

{#if settings.showsLetters && colour}
  <!-- Scaled, because a very small font is rounded up or not drawn. -->
  <text transform="translate({x} {y}) scale({width / 32})" y="7" fill={inkOn(colour)}>
    {initialOf(colour)}
  </text>
{/if}

<style>
  text {
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
</style>
