// Moving about on the net.

import type { Colours, FaceLayout, Layout } from '../../backend';
import { cellOf, frontOf } from '../../cube2d/net';
import { squareAround } from '../../cube2d/polygon';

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

/** The nearest sticker that lies this way on the net, or the same one at the net's edge. */
export function stickerBeside(
  layout: Layout,
  sticker: number,
  right: number,
  down: number,
): number {
  const { outline, stickers } = frontOf(layout);
  const [, , width] = squareAround(outline);
  const points = layout.faces.flatMap((face) => {
    const [column, row] = cellOf(layout, face);
    return stickers.map(({ x, y }, cell) => ({
      at: face.stickers[cell],
      x: x + column * width,
      y: y + row * width,
    }));
  });
  const from = points.find(({ at }) => at === sticker) ?? { x: 0, y: 0 };
  // On a grid it has to be in line. Triangles are a little to either side.
  const slack = layout.side ? 0.01 : width / 3;
  const ahead = points
    .map(({ at, x, y }) => ({
      at,
      along: (x - from.x) * right + (y - from.y) * down,
      aside: Math.abs((x - from.x) * down + (y - from.y) * right),
    }))
    .filter(({ along, aside }) => along > 0.1 && aside < slack)
    .sort((one, other) => one.along + 2 * one.aside - other.along - 2 * other.aside);
  return ahead[0]?.at ?? sticker;
}

/** The first face on which two cubes differ. */
export function changedFace(
  { faces }: Layout,
  before: Colours,
  after: Colours,
): FaceLayout | undefined {
  return faces.find(({ stickers }) => stickers.some((at) => before[at] !== after[at]));
}
