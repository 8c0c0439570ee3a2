// Text as the stored formats hold it.

import type { Colour, Colours, SavedRoute, Size, Step } from '../backend';
import { COLOURS } from './colours.svelte';

/** As long as the longest cube that Rust reads. */
const MOST_CHARACTERS = 100_000;

const initialOf = (colour: Colour | null): string => colour?.charAt(0).toUpperCase() ?? '.';
/** A history holds the same stickers at every save. */
const written = new WeakMap<Colours, string>();

export function writeStickers(colours: Colours): string {
  const stickers = written.get(colours) ?? colours.map(initialOf).join('');
  written.set(colours, stickers);
  return stickers;
}

export function readStickers(stickers: string): Colours {
  return [...stickers].map(
    (initial) => COLOURS.find((each) => initialOf(each) === initial) ?? null,
  );
}

export function sizeOf(stickers: string): Size {
  const side = Math.sqrt(stickers.length / 6);
  return `${side}x${side}` as Size;
}

export function writeRoute(steps: Step[], done: number): SavedRoute {
  const moves = steps.map((step) => step.notation).join(' ');
  return { start: writeStickers(steps[0]?.before ?? []), moves, done };
}

/** What is in a text field, without the halves of characters that JSON cannot carry. */
export function savedText(text: string): string {
  return text.slice(0, MOST_CHARACTERS).replace(/\p{Surrogate}/gu, '\uFFFD');
}
