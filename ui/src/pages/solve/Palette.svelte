<script lang="ts">
  import { COLOURS, cssColour, initialOf, inkOn } from '../../cube2d/colours.svelte';
  import { nameOf, t } from '../../words';
  import { capitalised } from '../../words/languages';
  import type { Solve } from './solve.svelte';

  /** A colour either fills the outlined sticker, or becomes the brush. */
  const { page, fills = false }: { page: Solve; fills?: boolean } = $props();
</script>

<div class="palette" role="group" aria-label={t(fills ? 'solve-palette-fills' : 'solve-palette')}>
  {#each COLOURS as colour (colour)}
    {const left = $derived(page.draft.left(colour))}
    {const count = $derived(t(left < 0 ? 'solve-extra' : 'solve-left', { count: Math.abs(left) }))}
    <button
      type="button"
      style:background={cssColour(colour)}
      style:color={inkOn(colour)}
      data-brush={colour}
      aria-pressed={fills ? undefined : page.entering.brush === colour}
      onclick={() => (fills ? page.entering.fill(colour) : (page.entering.brush = colour))}
    >
      <span class="unseen">{capitalised(nameOf(colour))},</span>
      <b>{initialOf(colour)}</b>
      <span class={{ surplus: left < 0 }}>{count}</span>
    </button>
  {/each}
</div>

<style>
  .palette {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 76px));
    justify-content: center;
    gap: clamp(3px, 1vw, 12px);
  }

  button {
    position: relative;
    display: grid;
    place-content: center;
    height: 54px;
    border: 1px solid #17112e30;
    border-radius: var(--radius-control);
    line-height: 1.2;
  }

  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--card),
      0 0 0 5px var(--accent);
  }

  b {
    font-size: min(1.15rem, 22px);
  }

  span {
    font-size: min(0.78rem, 14px);
    font-weight: 500;
    white-space: nowrap;
  }

  .surplus {
    padding-inline: 3px;
    border-radius: 6px;
    background: #17112e;
    color: #fff;
  }
</style>
