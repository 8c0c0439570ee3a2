// On a large cube, the keys and the pad turn the layer that has been chosen. Other puzzles have other moves for them.

import type { Layout } from '../../../backend';

/** The layers that can be chosen, from 1 at a face. The middle one has keys of its own. */
export function depthsOf({ side }: Layout): number[] {
  return Array.from({ length: Math.floor(side / 2) }, (_, at) => at + 1);
}

/** At depth 3, `R` becomes `3R`, and `Rw` becomes `3Rw`. Slices and rotations stay as they are. */
export function atDepth(notation: string, depth: number): string {
  const least = notation.includes('w') ? 3 : 2;
  return depth >= least && /^[UDLRFB]/.test(notation) ? `${depth}${notation}` : notation;
}

/** What a cube's key means on another puzzle: a wide turn is a tip, and a rotation is about a letter's axis. */
export function onPuzzle(notation: string, { side, moves }: Layout): string {
  const tip = notation.replace(/^(.)w/, (_, letter: string) => letter.toLowerCase());
  const rotation = notation.replace(
    /^[xyz]/,
    (letter) => `${'RUF'.charAt('xyz'.indexOf(letter))}v`,
  );
  const isOwn = (meant: string): boolean => !side && moves.some((move) => move.notation === meant);
  return [tip, rotation].find(isOwn) ?? notation;
}
