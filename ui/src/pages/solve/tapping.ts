// Tapping a face's colours in, one after another. Some people follow the outline, which skips the
// centre and the inferred stickers. Others read out the whole face, with or without its centre.

import type { Colour, Colours, FaceLayout } from '../../backend';

/** The colours that have been tapped in a row on one face. */
export interface Tapping {
  taps: Colour[];
  /** The cube without them: as it was entered, and with its inferred stickers. */
  entered: Colours;
  shown: Colours;
  /** Whether they are the whole face from its first sticker, rather than its blanks. */
  isWhole: boolean;
  /** How many taps the face before took, if that was read whole. */
  expected: number;
}

/** The two ways to read a whole face, the shorter first. */
function readings({ stickers, centre }: FaceLayout): number[][] {
  return [stickers.filter((at) => at !== centre), stickers];
}

/** The stickers that so many taps stand for when a face is read whole, and those still to come. */
export function readingOf(face: FaceLayout, taps: number): number[] {
  return readings(face).find(({ length }) => length >= taps) ?? face.stickers;
}

/** Whether the taps agree with the centre and the inferred stickers, as the start of a whole face. */
export function mayGoOn({ taps, shown }: Tapping, face: FaceLayout): boolean {
  const agrees = (at: number, tap: number): boolean => !shown[at] || shown[at] === taps[tap];
  return readings(face).some(
    (stickers) => stickers.length > taps.length && stickers.slice(0, taps.length).every(agrees),
  );
}
