// An oblique drawing of a cube. The front is a true square, so nobody can mistake which side it is.

import type { Motion } from '../backend';

/** The front spans 0 to 1 both ways; the top and right recede by this much. */
const DEPTH = 0.38;

/** The faces that show, each with its place in the order of stickers and its SVG transform. */
export const VISIBLE_FACES = [
  { index: 0, transform: `matrix(1 0 ${-DEPTH} ${DEPTH} ${DEPTH} ${-DEPTH})`, light: 1 },
  { index: 1, transform: `matrix(${DEPTH} ${-DEPTH} 0 1 1 0)`, light: 0.82 },
  { index: 2, transform: '', light: 1 },
] as const;

/** The same cube, with the bottom in place of the top. The whole drawing is then upside down. */
export const FACES_FROM_BELOW = [
  { ...VISIBLE_FACES[0], index: 3 },
  VISIBLE_FACES[1],
  VISIBLE_FACES[2],
].map((face) => ({ ...face, transform: `${face.transform} matrix(1 0 0 -1 0 1)` }));
export const UPSIDE_DOWN = `matrix(1 0 0 -1 0 ${1 - DEPTH})`;

export const OUTLINE = `M0 0 ${DEPTH} ${-DEPTH}h1v1L1 1H0Z`;
export const VIEW_BOX = `-0.08 ${-DEPTH - 0.08} ${1.16 + DEPTH} ${1.16 + DEPTH}`;

type Point = readonly [x: number, y: number];

/** The path of an arrow that lies on the turning layer and points the way that it goes. */
export function arrowPath({ axis, quarters, layers }: Motion, side: number): string {
  const layer = layers.reduce((sum, each) => sum + each, 0) / layers.length;
  const along = 0.5 + layer * (0.5 - 0.5 / side);
  const points = clockwiseTrack(axis, along);
  if (quarters < 0) points.reverse();
  const heads = Math.abs(quarters) === 2 ? [0, 0.2] : [0];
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
