// Convex polygons about the origin, as Rust gives stickers and faces: x to the right, and y down.

import type { Solid } from '../backend';

export type Flat = readonly [x: number, y: number];
export type Facet = Solid['facets'][number];

interface DrawnSticker {
  at: number;
  middle: readonly number[];
  width: number;
  path: string;
}

/** A corner, with the outward normals of the side that ends there and of the one that starts there. */
interface Corner {
  at: Flat;
  normals: [before: Flat, after: Flat];
}

/** Twice the distance from the origin to the nearest side: for a square, its side. */
export function widthOf(polygon: readonly Flat[]): number {
  const distances = cornersOf(polygon).map(({ at, normals: [normal] }) => dot(at, normal));
  return 2 * Math.min(...distances);
}

/** The corners once every side has moved inwards by some distance. */
export function inset(polygon: readonly Flat[], distance: number): Corner[] {
  return cornersOf(polygon).map(({ at: [x, y], normals }) => {
    const [before, after] = normals;
    const reach = distance / (1 + dot(before, after));
    return {
      at: [x - reach * (before[0] + after[0]), y - reach * (before[1] + after[1])],
      normals,
    };
  });
}

/** An SVG path that keeps a gap inside the polygon, and has round corners. */
export function roundedPath(polygon: readonly Flat[], gap: number, radius: number): string {
  const arcs = inset(polygon, gap + radius).map(({ at: [x, y], normals }) => {
    const [from, to] = normals.map(([right, down]) =>
      [x + radius * right, y + radius * down].map((value) => value.toFixed(3)).join(' '),
    );
    return `${from}A${radius.toFixed(3)} ${radius.toFixed(3)} 0 0 0 ${to}`;
  });
  return `M${arcs.join('L')}Z`;
}

/** The stickers of a facet, each with its position among all, its middle, and its shape about that. */
export function stickersOn(solid: Solid, facet: Facet): DrawnSticker[] {
  const shapes = solid.outlines.map((outline) => {
    const width = widthOf(outline);
    return { width, path: roundedPath(outline, 0.06 * width, 0.15 * width) };
  });
  return solid.stickers.flatMap((sticker, at) => {
    const shape = solid.facets[sticker.facet] === facet && shapes[sticker.outline];
    return shape ? { ...shape, at, middle: sticker.middle } : [];
  });
}

/** The square around some points: its top left, and its side. */
export function squareAround(points: readonly Flat[]): [left: number, top: number, side: number] {
  const [across, down] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [across, down].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]) as [number, number, number, number];
  const side = Math.max(right - left, bottom - top);
  return [(left + right - side) / 2, (top + bottom - side) / 2, side];
}

export function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((sum, value, at) => sum + value * (other[at] ?? 0), 0);
}

function cornersOf(polygon: readonly Flat[]): Corner[] {
  const normal = ([fromX, fromY]: Flat, [toX, toY]: Flat): Flat => {
    const length = Math.hypot(toX - fromX, toY - fromY);
    return [(fromY - toY) / length, (toX - fromX) / length];
  };
  return polygon.map((at, place) => {
    const [before = at, after = at] = [
      polygon.at(place - 1),
      polygon[(place + 1) % polygon.length],
    ];
    return { at, normals: [normal(before, at), normal(at, after)] };
  });
}
