// The arrow of a move, in space. A layer's is straight, a face's that looks at the eye is curled,
// and that of the whole puzzle is a broad band round it. A half turn has two, one after the other.

import { Vector3 } from 'three';

import type { Layout } from '../backend';
import {
  directionOf,
  faceMiddles,
  facesAcross,
  layerMiddle,
  travel,
  turnsWholePuzzle,
  unit,
  type LayerTurn,
} from './space';

/** A dark arrow that is grown by an edge lies under a white one, so that it shows on every colour. */
export const ARROW_INKS = [
  { edge: 0.06, colour: '#17112e' },
  { edge: 0, colour: '#ffffff' },
] as const;

/** How squarely the eye has to look at a turning face for the arrow to curl on it. */
const SQUARELY = 0.72;
/** Half the widths of the shaft and of the head, the head's length, and the gap between two arrows. */
const [SHAFT, HEAD, HEAD_LENGTH, GAP] = [0.12, 0.35, 0.5, 0.24];
const LENGTHS = { straight: 2.6, curl: 2.9, doubleCurl: 5.6, band: 4.3 };
const [CURL_RADIUS, BAND_RADIUS, BAND_WEIGHT] = [1, 2.3, 1.5];

/** Only a cube's layers run the whole way across a face. */
const SLANTED_SCALE = 0.55;

/** The two ends of a line across an arrow. */
export type Rib = [left: Vector3, right: Vector3];

/** The line that a move's arrows lie on. */
export interface Track {
  kind: 'straight' | 'curl' | 'band';
  /** The point so far from its middle in the move's direction, and so far aside. */
  at(along: number, aside: number): Vector3;
}

/** A move's track, on the part of its layers that the eye sees best. */
export function trackOf(layout: Layout, motion: LayerTurn, eye: Vector3): Track {
  const [direction, toEye] = [directionOf(layout, motion.axis), eye.clone().normalize()];
  const sign = Math.sign(motion.turns);
  const isEnd = (face: Vector3): boolean => face.clone().cross(direction).length() < 1e-3;
  const plainestFirst = (faces: Vector3[]): Vector3[] =>
    faces.sort((one, other) => other.dot(toEye) - one.dot(toEye));
  const end = plainestFirst(faceMiddles(layout)).find(isEnd);
  const [side = toEye] = plainestFirst(facesAcross(layout, motion));
  const nearEnd = Math.sign(end?.dot(direction) ?? 0);
  const endLayer = nearEnd > 0 ? layout.solid.axes[motion.axis]?.cuts.length : 0;
  const isWhole = turnsWholePuzzle(layout, motion);
  const round = (from: Vector3, angle: number): Vector3 =>
    from
      .clone()
      .projectOnPlane(direction)
      .applyAxisAngle(direction, -sign * angle);

  if (end && motion.layers.includes(endLayer ?? 0) && nearEnd * toEye.dot(direction) > SQUARELY) {
    const upwards = isEnd(unit(1)) ? side.clone().multiplyScalar(-nearEnd) : unit(1);
    const [radius, depth] = isWhole ? [BAND_RADIUS, 0.4] : [CURL_RADIUS, 1];
    return {
      kind: isWhole ? 'band' : 'curl',
      at: (along, aside) =>
        round(upwards, along / radius)
          .setLength(radius + aside)
          .addScaledVector(end, depth),
    };
  }
  if (isWhole)
    return {
      kind: 'band',
      at: (along, aside) =>
        round(toEye, along / BAND_RADIUS)
          .setLength(BAND_RADIUS)
          .addScaledVector(direction, aside),
    };
  const normal = side.clone().normalize();
  const across = direction.clone().projectOnPlane(normal).normalize();
  const offset = (layerMiddle(layout, motion) - side.dot(direction)) / across.dot(direction);
  const middle = side.clone().addScaledVector(across, offset);
  const onward = travel(middle, normal, direction).setLength(sign);
  return {
    kind: 'straight',
    at: (along, aside) =>
      middle.clone().addScaledVector(onward, along).addScaledVector(across, aside),
  };
}

/** The ribs of each of a move's arrows from tail to tip, grown by an edge. */
export function arrowsOf(layout: Layout, motion: LayerTurn, eye: Vector3, edge = 0): Rib[][] {
  const [{ kind, at }, count] = [trackOf(layout, motion, eye), Math.abs(motion.turns)];
  const scale = kind === 'straight' && !layout.side ? SLANTED_SCALE : 1;
  const length = scale * LENGTHS[kind === 'curl' && count > 1 ? 'doubleCurl' : kind];
  const weight = kind === 'band' ? BAND_WEIGHT : Math.sqrt(scale);
  const each = (length - GAP * (count - 1)) / count;
  const ribs = (from: number, to: number, steps: number, half: (share: number) => number): Rib[] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const [along, aside] = [from + ((to - from) * step) / steps, half(step / steps)];
      return [at(along, -aside), at(along, aside)];
    });
  return Array.from({ length: count }, (_, place) => {
    const tail = place * (each + GAP) - length / 2;
    const neck = tail + each - weight * HEAD_LENGTH - edge;
    return [
      ...ribs(tail - edge, neck, 16, () => weight * SHAFT + edge),
      ...ribs(
        neck,
        tail + each + 1.7 * edge,
        3,
        (share) => (1 - share) * (weight * HEAD + 2 * edge),
      ),
    ];
  });
}
