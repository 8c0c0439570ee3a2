<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import { cssColour, initialOf, inkOn } from '../../cube2d/colours.svelte';
  import { settings } from '../../state/settings.svelte';
  import { faceName, nameOf, t } from '../../words';
  import { shapesOf } from './shapes';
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
  const shapes = $derived(shapesOf(draft.layout));
  const suspects = $derived((draft.isFinished && draft.problem?.stickers) || []);

  function describe(sticker: number, cell: number): string {
    const what = { face: faceName(face), colour: nameOf(draft.colours[sticker]) };
    return [
      side
        ? t('solve-sticker', {
            ...what,
            row: Math.floor(cell / side) + 1,
            column: (cell % side) + 1,
          })
        : t('solve-sticker-numbered', { ...what, number: cell + 1, count: face.stickers.length }),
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

<span
  class={['face', { small, shaped: shapes, current: face === draft.face }]}
  style:--side={side || 3}
  style:--plastic-shape={shapes?.plastic}
>
  {#each face.stickers as sticker, cell (cell)}
    {const colour = $derived(draft.colours[sticker])}
    {const shape = $derived(shapes?.stickers[cell])}
    <svelte:element
      this={small ? 'span' : 'button'}
      class={{
        sticker: true,
        lettered: settings.showsLetters,
        inferred: draft.isInferred(sticker),
        suspect: suspects.includes(sticker) || draft.unsure.includes(sticker),
        unsure: !suspects.includes(sticker) && draft.unsure.includes(sticker),
        cursor: !small && sticker === draft.cursor && !draft.isFaceTapped,
      }}
      style:--colour={cssColour(colour)}
      style:--ink={inkOn(colour)}
      style:left={shape?.left}
      style:top={shape?.top}
      style:width={shape?.size}
      style:clip-path={shape?.outer}
      style:--inner={shape?.inner}
      style:--share={shape?.cell}
      data-letter={settings.showsLetters && colour ? initialOf(colour) : null}
      {...!small && {
        type: 'button',
        'data-sticker': sticker,
        'data-colour': colour,
        'aria-label': describe(sticker, cell),
        tabindex: sticker === draft.cursor ? 0 : -1,
      }}
      {@attach (element: HTMLElement) => void (small || followCursor(element, sticker))}
    >
      {#if shape}<i></i>{/if}
    </svelte:element>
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

  .cursor {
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

  .shaped {
    position: relative;
    display: block;
    border-radius: 0;
    background: none;
    box-shadow: none;
  }

  .shaped::before {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--plastic);
    clip-path: var(--plastic-shape);
  }

  .shaped.small.current::before {
    background: var(--accent);
  }

  .shaped .sticker {
    --cell: calc(var(--face) * var(--share));
    position: absolute;
    aspect-ratio: 1;
    border-radius: 0;
    box-shadow: none;
  }

  .shaped .cursor {
    background: #a794ff;
  }

  .shaped i {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--colour);
    clip-path: var(--inner);
    pointer-events: none;
  }

  .shaped .sticker::before {
    inset: calc(50% - var(--cell) * 0.3);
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
