// Moving about on the net.

import type { Colours, FaceLayout, Layout } from '../../backend';
import { cellOf } from '../../cube2d/net';

/** The stickers in the order in which they are typed: face by face as the guide goes, row by row. */
export function typingOrder(layout: Layout): number[] {
  return layout.faces.flatMap((face) => face.stickers);
}

export function centresOf({ faces }: Pick<Layout, 'faces'>): number[] {
  return faces.flatMap(({ centre }) => centre ?? []);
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
  const [column, row] = cellOf(layout, face);
  const cell = face.stickers.indexOf(sticker);
  return [column * side + (cell % side), row * side + Math.floor(cell / side)];
}

/** The first face on which two cubes differ. */
export function changedFace(
  { faces }: Layout,
  before: Colours,
  after: Colours,
): FaceLayout | undefined {
  return faces.find(({ stickers }) => stickers.some((at) => before[at] !== after[at]));
}
