// From a finger on the stage to a layer of the puzzle.

import { Plane, Vector2, Vector3 } from 'three';

import type { Layout } from '../backend';
import type { Camera } from './camera';
import type { LayerTurn } from './cues';
import { directionOf, faceMiddles, travel } from '../cube2d/space';

/** A side that is seen nearly edge on would otherwise spin at the smallest movement. */
const LEAST_FORESHORTENING = 0.6;
const TOLERANCE = 1e-3;

/** A point of the surface, and the way that its face looks. */
export interface Contact {
  point: Vector3;
  normal: Vector3;
}

/** A layer under a finger. */
export interface Grip {
  layer: Omit<LayerTurn, 'turns'>;
  /** The turns for each pixel that the finger moves to the right, and down. */
  gearing: Vector2;
}

/** What is under a point of the stage, with the puzzle made larger by a margin. */
export function touched(camera: Camera, layout: Layout, at: Vector2, margin = 0): Contact | null {
  const ray = camera.ray(at);
  const planes = faceMiddles(layout).map(
    (middle) => new Plane(middle.clone().normalize(), -middle.length() - margin),
  );
  for (const plane of planes.filter(({ normal }) => normal.dot(ray.direction) < 0)) {
    const point = ray.intersectPlane(plane, new Vector3());
    if (point && planes.every((other) => other.distanceToPoint(point) < TOLERANCE))
      return { point, normal: plane.normal };
  }
  return null;
}

/** Of the layers that could slide a point along its face, the one that goes most nearly a finger's way. */
export function gripAt(
  camera: Camera,
  layout: Layout,
  { point, normal }: Contact,
  movement: Vector2,
): Grip {
  const grips = layout.solid.axes.flatMap(({ cuts, order }, axis): Grip[] => {
    const direction = directionOf(layout, axis);
    if (cuts.length === 0 || Math.abs(direction.dot(normal)) > 1 - TOLERANCE) return [];
    const [velocity, step] = [travel(point, normal, direction), 0.01];
    const onward = velocity.clone().setLength(step).add(point);
    const perUnit = camera.project(onward).sub(camera.project(point)).divideScalar(step);
    const pixels = Math.max(perUnit.length(), LEAST_FORESHORTENING * camera.pixelsPerUnit);
    const layers = [cuts.filter((cut) => cut < point.dot(direction)).length];
    const gearing = perUnit.setLength(order / (2 * Math.PI * pixels * velocity.length()));
    return [{ layer: { axis, order, layers }, gearing }];
  });
  const fit = ({ gearing }: Grip): number => Math.abs(gearing.dot(movement)) / gearing.length();
  return grips.reduce((best, other) => (fit(other) > fit(best) ? other : best));
}
