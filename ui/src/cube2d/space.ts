// A puzzle's solid as vectors. The axes point right, up and to the front, as in Rust.

import { Vector3 } from 'three';

import type { Layout, Motion } from '../backend';
import { dot } from './polygon';

/** Layers that are turned so often, clockwise as seen from the positive end of the axis. */
export type LayerTurn = Pick<Motion, 'axis' | 'layers' | 'turns' | 'order'>;

/** Every cube reaches this far from the origin along each axis, and other puzzles fit its sphere. */
export const REACH = 1.5;

export function unit(axis: number): Vector3 {
  return new Vector3().setComponent(axis, 1);
}

export function directionOf({ solid }: Layout, axis: number): Vector3 {
  return new Vector3(...(solid.axes[axis]?.direction ?? []));
}

/** The angle about its axis of a clockwise turn. */
export function angleOf({ turns, order }: Pick<LayerTurn, 'turns' | 'order'>): number {
  return (-2 * Math.PI * turns) / order;
}

export function turnsWholePuzzle(
  { solid }: Layout,
  { axis, layers }: Pick<LayerTurn, 'axis' | 'layers'>,
): boolean {
  return layers.length > (solid.axes[axis]?.cuts.length ?? 0);
}

/** The middle of each face, which is also the way that it looks. */
export function faceMiddles({ solid }: Layout): Vector3[] {
  return solid.facets.map(({ middle }) => new Vector3(...middle));
}

/** How far along its axis the middle of some layers is. */
export function layerMiddle(
  { solid }: Layout,
  { axis, layers }: Pick<LayerTurn, 'axis' | 'layers'>,
): number {
  const { direction = [], cuts = [] } = solid.axes[axis] ?? {};
  const corners = solid.facets.flatMap(({ middle, right, down, outline }) =>
    outline.map(
      ([x, y]) => dot(direction, middle) + x * dot(direction, right) + y * dot(direction, down),
    ),
  );
  const bounds = [Math.min(...corners), ...cuts, Math.max(...corners)];
  return ((bounds[Math.min(...layers)] ?? 0) + (bounds[Math.max(...layers) + 1] ?? 0)) / 2;
}

/** The middles of the faces that the middle of some layers runs across, for at least a sticker's length. */
export function facesAcross(layout: Layout, turn: Pick<LayerTurn, 'axis' | 'layers'>): Vector3[] {
  const [direction, middle] = [[...directionOf(layout, turn.axis)], layerMiddle(layout, turn)];
  const crossed = layout.solid.facets.filter(({ middle: own, right, down, outline }) => {
    const heights = outline.map(
      ([x, y]) =>
        dot(direction, own) + x * dot(direction, right) + y * dot(direction, down) - middle,
    );
    return Math.min(...heights) < -0.1 && Math.max(...heights) > 0.1;
  });
  return crossed.map((facet) => new Vector3(...facet.middle));
}

/** How a point of a face moves along that face, for each radian of a clockwise turn about a direction. */
export function travel(point: Vector3, normal: Vector3, direction: Vector3): Vector3 {
  return point.clone().cross(direction).projectOnPlane(normal);
}
