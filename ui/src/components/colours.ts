import type { Colour } from '../backend';

/** The palette's order: opposite colours side by side. */
export const COLOURS: readonly Colour[] = ['white', 'yellow', 'green', 'blue', 'red', 'orange'];

export function cssColour(colour: Colour | null | undefined): string {
  return `var(--${colour ?? 'blank'})`;
}

/** A colour for marks that can be seen on this one. */
export function inkOn(colour: Colour | null | undefined): string {
  return !colour || colour === 'blue' || colour === 'red' ? '#ffffff' : '#17112e';
}
