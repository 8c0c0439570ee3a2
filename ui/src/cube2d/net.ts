import type { Colours, FaceLayout } from '../backend';
import { faceName, nameOf, t } from '../words';

/** Where each face lies on the net: column and row, counted in faces. */
export const NET_PLACES: Record<string, readonly [column: number, row: number]> = {
  U: [1, 0],
  L: [0, 1],
  F: [1, 1],
  R: [2, 1],
  B: [3, 1],
  D: [1, 2],
};

/** A face's cell in a CSS grid that is laid out as the net. */
export function gridAreaOf(letter: string): string {
  const [column, row] = NET_PLACES[letter] ?? [0, 0];
  return `${row + 1} / ${column + 1}`;
}

/** A face for a screen reader. */
export function faceInWords(face: FaceLayout, colours: Colours): string {
  const names = face.stickers.map((sticker) => nameOf(colours[sticker]));
  return t('picture-face', { face: faceName(face), colours: names.join(', ') });
}
