// From a finger on the stage to a layer of the puzzle.

import { Plane, Vector2, Vector3 } from 'three';

import type { Layout } from '../backend';
import type { Camera } from './camera';
import type { LayerTurn } from './cues';
import { directionOf, faceMiddles, travel, turnsWholePuzzle } from '../cube2d/space';

/** A side that is seen nearly edge on would otherwise spin at the smallest movement. */
const LEAST_FORESHORTENING = 0.6;
/** So would a Pyraminx's tip, which is close to its axis. */
const LEAST_RADIUS = 1;
/** On a Megaminx, a swipe turns the whole puzzle only if it runs nearly across every layer. */
const WHOLE_PUZZLE_FIT = 0.5;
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

/**
 * Of the layers that could slide a point along its face, the one whose cuts run most nearly a finger's
 * way. On a Skewb two run each way, and the nearer counts.
 */
export function gripAt(
  camera: Camera,
  layout: Layout,
  { point, normal }: Contact,
  movement: Vector2,
): Grip {
  const all = layout.solid.axes.flatMap(({ cuts, order, grips }, axis) => {
    const direction = directionOf(layout, axis);
    if (cuts.length === 0 || Math.abs(direction.dot(normal)) > 1 - TOLERANCE) return [];
    const [along, step] = [normal.clone().cross(direction).normalize(), 0.01];
    const radius = Math.max(travel(point, normal, direction).dot(along), LEAST_RADIUS);
    const onward = point.clone().addScaledVector(along, step);
    const perUnit = camera.project(onward).sub(camera.project(point)).divideScalar(step);
    const pixels = Math.max(perUnit.length(), LEAST_FORESHORTENING * camera.pixelsPerUnit);
    const height = point.dot(direction);
    const layer = { axis, order, layers: grips[cuts.filter((cut) => cut < height).length] ?? [] };
    const gearing = perUnit.setLength(order / (2 * Math.PI * pixels * radius));
    const distance = Math.min(...cuts.map((cut) => Math.abs(cut - height)));
    const fit =
      (Math.abs(gearing.dot(movement)) / gearing.length()) *
      (turnsWholePuzzle(layout, layer) ? WHOLE_PUZZLE_FIT : 1) *
      (1 - TOLERANCE * distance);
    return [{ grip: { layer, gearing }, fit }];
  });
  return all.reduce((best, other) => (other.fit > best.fit ? other : best)).grip;
}
