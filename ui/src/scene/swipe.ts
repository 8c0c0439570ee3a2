// From a finger on the stage to a layer of the cube.

import { Box3, Vector2, Vector3 } from 'three';

import type { Layout } from '../backend';
import type { Camera } from './camera';
import { layerAt, nearestDirection, REACH, travel } from './space';

/** A side that is seen nearly edge on would otherwise spin at the smallest movement. */
const LEAST_FORESHORTENING = 0.6;

/** A layer under a finger. */
export interface Grip {
  axis: number;
  layer: number;
  /** The quarter turns for each pixel that the finger moves to the right, and down. */
  gearing: Vector2;
}

/** The point of the cube under a point of the stage, with the cube made larger by a margin. */
export function touched(camera: Camera, at: Vector2, margin = 0): Vector3 | null {
  const corner = new Vector3().setScalar(REACH + margin);
  return camera.ray(at).intersectBox(new Box3(corner.clone().negate(), corner), new Vector3());
}

/** Of the two layers that could slide past a point, the one that goes most nearly a finger's way. */
export function gripAt(camera: Camera, layout: Layout, point: Vector3, movement: Vector2): Grip {
  const normal = nearestDirection(point);
  const grip = (axis: number): Grip => {
    const step = 0.01;
    const onward = point.clone().addScaledVector(travel(normal, axis), step);
    const perUnit = camera.project(onward).sub(camera.project(point)).divideScalar(step);
    const pixels = Math.max(perUnit.length(), LEAST_FORESHORTENING * camera.pixelsPerUnit);
    return {
      axis,
      layer: layerAt(layout, point.getComponent(axis)),
      gearing: perUnit.setLength(1 / (pixels * REACH * (Math.PI / 2))),
    };
  };
  const fit = ({ gearing }: Grip): number => Math.abs(gearing.dot(movement)) / gearing.length();
  return [0, 1, 2]
    .filter((axis) => normal.getComponent(axis) === 0)
    .map(grip)
    .reduce((best, other) => (fit(other) > fit(best) ? other : best));
}
