import { Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';

import type { Layout, Motion } from '../../backend';
import type { Scene } from '../scene';
import { directionOf, faceMiddles, layerMiddle, REACH, travel, unit } from '../space';
import { FLAT_VERTEX_SHADER } from './flat';
import type { Part } from './part';

/** How squarely the camera has to look at a turning face for the arrow to curl on it. */
const SQUARELY = 0.72;
const LIFT = 0.06;

/** Where an arrow lies. A straight one points along `right`; a curled one goes from `up` to it. */
export interface ArrowPlace {
  middle: Vector3;
  right: Vector3;
  up: Vector3;
  normal: Vector3;
  isCurled: boolean;
}

/** Puts a move's arrow on the part of its layer that the camera sees best. */
export function placeArrow(layout: Layout, motion: Motion, eye: Vector3): ArrowPlace {
  const [direction, toEye] = [directionOf(layout, motion.axis), eye.clone().normalize()];
  const lifted = (face: Vector3): Vector3 => face.clone().setLength(face.length() + LIFT);
  const onward = (point: Vector3, normal: Vector3): Vector3 =>
    travel(point, normal, direction).setLength(Math.sign(motion.turns));
  const isEnd = (face: Vector3): boolean => face.clone().cross(direction).length() < 1e-3;
  const faces = faceMiddles(layout).sort((one, other) => other.dot(toEye) - one.dot(toEye));
  const [end, side = toEye] = [faces.find(isEnd), faces.find((face) => !isEnd(face))];
  const nearEnd = Math.sign(end?.dot(direction) ?? 0);
  const endLayer = nearEnd > 0 ? layout.solid.axes[motion.axis]?.cuts.length : 0;

  if (end && motion.layers.includes(endLayer ?? 0) && nearEnd * toEye.dot(direction) > SQUARELY) {
    const normal = end.clone().normalize();
    const upwards = isEnd(unit(1)) ? side.clone().multiplyScalar(-nearEnd) : unit(1);
    const up = upwards.projectOnPlane(normal).normalize();
    return { middle: lifted(end), right: onward(up, normal), up, normal, isCurled: true };
  }
  const normal = side.clone().normalize();
  const up = direction.clone().projectOnPlane(normal).normalize();
  const along = (layerMiddle(layout, motion) - side.dot(direction)) / up.dot(direction);
  const middle = lifted(side).addScaledVector(up, along);
  return { middle, right: onward(middle, normal), up, normal, isCurled: false };
}

/** Drawn from its distance to each pixel, so that it is sharp at any size. */
const fragmentShader = `
  uniform bool isCurled, isDouble;
  varying vec2 place;
  const float RADIUS = 0.95, SWEEP = 2.1, LENGTH = 1.1, GAP = 0.42;

  float toLine(vec2 from, vec2 to) {
    vec2 line = to - from;
    return distance(place, from + line * clamp(dot(place - from, line) / dot(line, line), 0.0, 1.0));
  }
  vec2 onTrack(float back) {
    float angle = SWEEP - back / RADIUS;
    return isCurled ? RADIUS * vec2(sin(angle), cos(angle)) : vec2(LENGTH - back, 0.0);
  }
  float toHead(float back) {
    vec2 tip = onTrack(back), behind = 0.3 * normalize(onTrack(back + 0.3) - tip);
    vec2 aside = vec2(-behind.y, behind.x);
    return min(toLine(tip, tip + behind + aside), toLine(tip, tip + behind - aside));
  }
  void main() {
    float angle = clamp(atan(place.x, place.y), -SWEEP, SWEEP);
    float away = isCurled
      ? distance(place, RADIUS * vec2(sin(angle), cos(angle)))
      : toLine(vec2(-LENGTH, 0.0), vec2(LENGTH, 0.0));
    away = min(away, min(toHead(0.0), toHead(isDouble ? GAP : 0.0)));
    float pixel = 0.5 * length(fwidth(place));
    vec3 ink = mix(vec3(1.0), vec3(0.09, 0.07, 0.18), smoothstep(0.07 - pixel, 0.07 + pixel, away));
    gl_FragColor = vec4(ink, 1.0 - smoothstep(0.135 - pixel, 0.135 + pixel, away));
  }`;

/** The arrow on the layer that turns next. A half turn has two heads. */
export class ArrowPart implements Part {
  readonly #uniforms = { isCurled: { value: false }, isDouble: { value: false } };
  readonly object = new Mesh(
    new PlaneGeometry(2 * REACH, 2 * REACH),
    new ShaderMaterial({
      uniforms: this.#uniforms,
      vertexShader: FLAT_VERTEX_SHADER,
      fragmentShader,
      transparent: true,
      depthWrite: false,
    }),
  );

  constructor() {
    this.object.matrixAutoUpdate = false;
    // After the letters, which it lies over.
    this.object.renderOrder = 1;
  }

  update({ turning: { layout, pointed, layerTurn }, camera }: Scene): void {
    this.object.visible = Boolean(layout && pointed && !layerTurn);
    if (!layout || !pointed) return;
    const { middle, right, up, normal, isCurled } = placeArrow(
      layout,
      pointed,
      camera.lens.position,
    );
    this.object.matrix.makeBasis(right, up, normal).setPosition(middle);
    this.object.matrixWorldNeedsUpdate = true;
    this.#uniforms.isCurled.value = isCurled;
    this.#uniforms.isDouble.value = Math.abs(pointed.turns) === 2;
  }
}
