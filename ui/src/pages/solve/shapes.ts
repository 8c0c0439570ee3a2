// Faces whose stickers are no grid, as CSS: each sticker is a square, clipped to its own shape.

import type { Layout } from '../../backend';
import { frontOf } from '../../cube2d/net';
import { inset, squareAround, widthOf, type Flat } from '../../cube2d/polygon';

/** Lengths in shares of the face's width, and shapes for `clip-path`. */
interface Shape {
  left: string;
  top: string;
  size: string;
  /** The width of the largest circle inside it, as a plain number. */
  cell: number;
  outer: string;
  inner: string;
}

const [GAP, RIM, OUTLINE] = [0.045, 0.06, 0.075];

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

function clip(
  outline: readonly Flat[],
  by: number,
  [left, top, side]: [number, number, number],
): string {
  const point = ([x, y]: Flat): string =>
    `${percent((x - left) / side)} ${percent((y - top) / side)}`;
  return `polygon(${inset(outline, by)
    .map(({ at }) => point(at))
    .join()})`;
}

/** The plastic's shape, and that of each sticker. A cube's face is a plain grid, and has none. */
export function shapesOf(layout: Layout): { plastic: string; stickers: Shape[] } | null {
  if (layout.side) return null;
  const { outline, stickers } = frontOf(layout);
  const box = squareAround(inset(outline, -RIM).map(({ at }) => at));
  const [left, top, side] = box;
  const shape = ({ x, y, outline }: (typeof stickers)[number]): Shape => {
    // The square is about the sticker's middle, so that a mark or a letter in it is too.
    const reach = Math.max(...outline.flat().map(Math.abs));
    const own: [number, number, number] = [-reach, -reach, 2 * reach];
    return {
      left: percent((x - reach - left) / side),
      top: percent((y - reach - top) / side),
      size: percent((2 * reach) / side),
      cell: widthOf(outline) / side,
      outer: clip(outline, GAP, own),
      inner: clip(outline, GAP + OUTLINE, own),
    };
  };
  return { plastic: clip(outline, -RIM, box), stickers: stickers.map(shape) };
}
