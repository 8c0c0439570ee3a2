// An oblique drawing of a cube. The front is a true square, so nobody can mistake which side it is.

import type { Motion, Solid } from '../backend';
import { dot, type Facet } from './polygon';

/** The front spans 0 to 1 both ways; the top and right recede by this much. */
const DEPTH = 0.38;

/** The solid is this wide. */
const WIDTH = 3;

/** A face that shows, and the SVG transform from its own plane to the drawing. */
interface VisibleFace {
  facet: Facet;
  transform: string;
  light: number;
}

/** The front, the right, and the top or else the bottom. */
export function visibleFaces({ facets }: Solid, fromBelow: boolean): VisibleFace[] {
  const rise = fromBelow ? -DEPTH : DEPTH;
  const drawn = (vector: readonly number[]): Point => [
    dot(vector, [1, 0, -DEPTH]) / WIDTH,
    dot(vector, [0, -1, rise]) / WIDTH,
  ];
  return facets
    .filter(({ middle }) => dot(middle, [DEPTH, rise, 1]) > 0)
    .map((facet) => {
      const [x, y] = drawn(facet.middle);
      const origin = [x + (1 + DEPTH) / 2, y + (1 - DEPTH) / 2];
      const transform = `matrix(${[...drawn(facet.right), ...drawn(facet.down), ...origin].join(' ')})`;
      return { facet, transform, light: facet.middle[0] > 0 ? 0.82 : 1 };
    });
}

export const VIEW_BOX = `-0.08 ${-DEPTH - 0.08} ${1.16 + DEPTH} ${1.16 + DEPTH}`;

type Point = readonly [x: number, y: number];

/** The path of an arrow that lies on the turning layer and points the way that it goes. */
export function arrowPath({ axis, turns, layers }: Motion, side: number): string {
  const layer = layers.reduce((sum, each) => sum + each, 0) / layers.length;
  const along = (layer + 0.5) / side;
  const points = clockwiseTrack(axis, along);
  if (turns < 0) points.reverse();
  const heads = Math.abs(turns) === 2 ? [0, 0.2] : [0];
  return [points, ...heads.map((setBack) => head(points, setBack))]
    .map(
      (line) =>
        `M${line.map((point) => point.map((value) => value.toFixed(3)).join(' ')).join('L')}`,
    )
    .join('');
}

function clockwiseTrack(axis: number, along: number): Point[] {
  const line = (point: (t: number) => Point): Point[] => [point(0.1), point(0.9)];
  if (axis === 0) return line((t) => [along, 1 - t]);
  if (axis === 1) return line((t) => [1 - t, 1 - along]);
  if (along < 0.6) return line((t) => [t + DEPTH * (1 - along), -DEPTH * (1 - along)]);
  return Array.from({ length: 17 }, (_, step) => {
    const angle = Math.PI * (0.8 + (1.4 * step) / 16);
    return [0.5 + 0.3 * Math.cos(angle), 0.5 + 0.3 * Math.sin(angle)];
  });
}

function head(points: Point[], setBack: number): Point[] {
  const distanceToEnd = ([x, y]: Point): number => Math.hypot(endX - x, endY - y);
  const [endX, endY] = points.at(-1) ?? [0, 0];
  const [fromX, fromY] = points.filter((point) => distanceToEnd(point) > setBack + 0.1).at(-1) ?? [
    0, 0,
  ];
  const angle = Math.atan2(endY - fromY, endX - fromX);
  const back = ([x, y]: Point, turn: number, length: number): Point => [
    x - length * Math.cos(angle + turn),
    y - length * Math.sin(angle + turn),
  ];
  const tip = back([endX, endY], 0, setBack);
  return [back(tip, 0.75, 0.19), tip, back(tip, -0.75, 0.19)];
}
