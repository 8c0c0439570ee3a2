// Where the faces lie on the net, and moving about on it.

import type { FaceLayout, Layout } from '../backend';

/** Column and row, counted in faces. */
export const NET_PLACES: Record<string, readonly [column: number, row: number]> = {
  U: [1, 0],
  L: [0, 1],
  F: [1, 1],
  R: [2, 1],
  B: [3, 1],
  D: [1, 2],
};

/** The stickers in the order in which they are typed: face by face as the guide goes, row by row. */
export function typingOrder(layout: Layout): number[] {
  return layout.faces.flatMap((face) => face.stickers);
}

export function faceOf(layout: Layout, sticker: number): FaceLayout {
  const face = layout.faces.find(({ stickers }) => stickers.includes(sticker));
  if (!face) throw new RangeError(`no face has sticker ${sticker}`);
  return face;
}

/** The sticker one step away on the net, or the same one at the net's edge. */
export function stickerBeside(
  layout: Layout,
  sticker: number,
  right: number,
  down: number,
): number {
  const [x, y] = pointOf(layout, sticker);
  const isBeside = (other: number): boolean => {
    const [otherX, otherY] = pointOf(layout, other);
    return otherX === x + right && otherY === y + down;
  };
  return typingOrder(layout).find(isBeside) ?? sticker;
}

function pointOf(layout: Layout, sticker: number): [number, number] {
  const { side } = layout;
  const face = faceOf(layout, sticker);
  const [column, row] = NET_PLACES[face.letter] ?? [0, 0];
  const cell = face.stickers.indexOf(sticker);
  return [column * side + (cell % side), row * side + Math.floor(cell / side)];
}
