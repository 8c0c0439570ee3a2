<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import { cssColour, initialOf, inkOn } from '../../cube2d/colours.svelte';
  import { settings } from '../../state/settings.svelte';
  import { faceName, nameOf, t } from '../../words';
  import type { Solve } from './solve.svelte';

  interface Props {
    page: Solve;
    face: FaceLayout;
    /** A miniature that only shows the stickers. */
    small?: boolean;
  }

  const { page, face, small = false }: Props = $props();

  const draft = $derived(page.draft);
  const side = $derived(draft.layout.side);
  const suspects = $derived((draft.isFinished && draft.problem?.stickers) || []);

  function describe(sticker: number, cell: number): string {
    const place = { row: Math.floor(cell / side) + 1, column: (cell % side) + 1 };
    return [
      t('solve-sticker', {
        face: faceName(face),
        ...place,
        colour: nameOf(draft.colours[sticker]),
      }),
      ...(draft.isInferred(sticker) ? [t('solve-sticker-inferred')] : []),
      ...(draft.unsure.includes(sticker) ? [t('scan-sticker-unsure')] : []),
      ...(suspects.includes(sticker) ? [t('solve-sticker-suspect')] : []),
    ].join(', ');
  }

  /** While the keyboard is on the stickers, its focus goes where the cursor does. */
  function followCursor(element: HTMLElement, sticker: number): void {
    if (sticker === draft.cursor && document.activeElement?.matches('[data-sticker]'))
      element.focus();
  }
</script>

<span class={['face', { small, current: face === draft.face }]} style:--side={side}>
  {#each face.stickers as sticker, cell (cell)}
    {const colour = $derived(draft.colours[sticker])}
    {const look = $derived({
      sticker: true,
      lettered: settings.showsLetters,
      inferred: draft.isInferred(sticker),
      suspect: suspects.includes(sticker) || draft.unsure.includes(sticker),
      unsure: !suspects.includes(sticker) && draft.unsure.includes(sticker),
      cursor: sticker === draft.cursor && !draft.isFaceTapped,
    })}
    {const letter = $derived(settings.showsLetters && colour ? initialOf(colour) : null)}
    {#if small}
      <span
        class={look}
        style:--colour={cssColour(colour)}
        style:--ink={inkOn(colour)}
        data-letter={letter}
      ></span>
    {:else}
      <button
        type="button"
        class={look}
        style:--colour={cssColour(colour)}
        style:--ink={inkOn(colour)}
        data-sticker={sticker}
        data-colour={colour}
        data-letter={letter}
        aria-label={describe(sticker, cell)}
        tabindex={sticker === draft.cursor ? 0 : -1}
        {@attach (element) => followCursor(element, sticker)}
      ></button>
    {/if}
  {/each}
</span>

<style>
  .face {
    --gap: calc(var(--face) * min(0.028, 0.09 / var(--side)));
    --cell: calc(var(--face) / var(--side));
    display: grid;
    grid-template: repeat(var(--side), minmax(0, 1fr)) / repeat(var(--side), minmax(0, 1fr));
    gap: var(--gap);
    width: var(--face);
    height: var(--face);
    padding: calc(var(--gap) * 1.4);
    border-radius: calc(var(--face) * min(0.09, 0.28 / var(--side)));
    background: var(--plastic);
  }

  .current {
    box-shadow:
      0 0 0 1px var(--card),
      0 0 0 3px var(--accent);
  }

  .sticker {
    position: relative;
    border-radius: calc(var(--face) * min(0.055, 0.17 / var(--side)));
    background: var(--colour);
    transition: background-color 80ms;
  }

  button.cursor {
    box-shadow:
      inset 0 0 0 3px #a794ff,
      inset 0 0 0 5px var(--plastic);
  }

  .inferred::before,
  .suspect::before {
    content: '';
    position: absolute;
    inset: 26%;
    display: grid;
    place-content: center;
    border: var(--ring, 2px) dashed var(--ink);
    border-radius: 50%;
    font-size: calc(var(--cell) * 0.3);
    font-weight: 700;
  }

  .suspect::before {
    content: '!';
    inset: 22%;
    border: 2px solid #fff;
    background: #17112e;
    color: #fff;
  }

  .unsure::before {
    content: '?';
  }

  .lettered::after {
    content: attr(data-letter);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--ink);
    font-size: calc(var(--cell) * 0.42);
    font-weight: 700;
  }

  .lettered.inferred::before {
    inset: 12%;
  }

  .lettered.suspect::before {
    inset: 2% 2% 62% 62%;
    font-size: calc(var(--cell) * 0.2);
  }

  .small .suspect::before {
    content: '';
    border: 0;
    background: var(--ink);
  }

  .small .unsure::before {
    content: '?';
    inset: 0;
    background: none;
    color: var(--ink);
    font-size: calc(var(--cell) * 0.75);
  }
</style>
