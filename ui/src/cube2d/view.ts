// How every puzzle is seen and lit, in a picture as in 3D.

import { dot, type Flat } from './polygon';

/** Where the eye is, in degrees: to the right of the front, and above it. */
export interface View {
  yaw: number;
  pitch: number;
}

export type Vector = readonly [right: number, up: number, towards: number];

/** The front fills most of the picture, so nobody can mistake which side it is. */
export const HOME: View = { yaw: 28, pitch: 26 };
export const BELOW: View = { yaw: 28, pitch: -30 };
export const DISTANCE = 12;
/** A soft lamp above the viewer's left shoulder, so that colours read true from every side. */
export const LAMP = { direction: [-0.32, 0.62, 0.716], ambient: 0.78, strength: 0.25 } as const;
/** While a layer is pointed out, the others get this share of the light. */
export const SHADE = 0.66;

/** The eye's own axes. */
export function axesOf(view: View): [right: Vector, up: Vector, towards: Vector] {
  const [yaw, pitch] = [(view.yaw * Math.PI) / 180, (view.pitch * Math.PI) / 180];
  const { sin, cos } = Math;
  return [
    [cos(yaw), 0, -sin(yaw)],
    [-sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)],
    [sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)],
  ];
}

/** Where a point appears: x to the right and y down, in units of the puzzle's middle. */
export function project(point: readonly number[], view: View): Flat {
  const [right, up, towards] = axesOf(view);
  const scale = DISTANCE / (DISTANCE - dot(point, towards));
  return [scale * dot(point, right), -scale * dot(point, up)];
}
