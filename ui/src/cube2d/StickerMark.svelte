<script lang="ts">
  import type { ComponentProps } from 'svelte';

  import { settings } from '../state/settings.svelte';
  import { inkOn } from './colours.svelte';
  import type StickerLetter from './StickerLetter.svelte';

  const { colour, x, y, width }: ComponentProps<typeof StickerLetter> = $props();

  /** A dot in the middle, or in a corner where a letter has the middle. */
  const [shift, radius] = $derived(settings.showsLetters ? [0.29, 0.11] : [0, 0.17]);
</script>

<circle cx={x + shift * width} cy={y + shift * width} r={radius * width} fill={inkOn(colour)} />
