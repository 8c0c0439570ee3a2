// The scene's measures. The axes point right, up and to the front, as in Rust.

import { Vector3 } from 'three';

import type { Layout } from '../backend';

/** Both sizes of cube reach this far from the origin along each axis. */
export const REACH = 1.5;

export function unit(axis: number): Vector3 {
  return new Vector3().setComponent(axis, 1);
}

/** The angle about an axis of some clockwise quarter turns. */
export function angleOf(quarters: number): number {
  return (-quarters * Math.PI) / 2;
}

export function pieceWidth({ side }: Layout): number {
  return (2 * REACH) / side;
}

/** How far along an axis the middle of a layer is. */
export function layerMiddle(layout: Layout, layer: number): number {
  return layer * (REACH - pieceWidth(layout) / 2);
}

/** The layer that a place on an axis lies in: -1, 0 or 1. */
export function layerAt(layout: Layout, along: number): number {
  return Math.abs(along) < REACH - pieceWidth(layout) ? 0 : along < 0 ? -1 : 1;
}

/** The direction of the axis that lies closest to a vector. */
export function nearestDirection(vector: Vector3): Vector3 {
  const sizes = vector.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return unit(axis).multiplyScalar(Math.sign(vector.getComponent(axis)));
}

/** The way that a side's stickers travel when they turn clockwise about an axis. */
export function travel(normal: Vector3, axis: number): Vector3 {
  return normal.clone().cross(unit(axis));
}
