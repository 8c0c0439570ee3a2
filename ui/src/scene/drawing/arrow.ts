import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial } from 'three';

import { ARROW_INKS, arrowsOf, type Rib } from '../../cube2d/arrow';
import { angleOf, directionOf } from '../../cube2d/space';
import type { Scene } from '../scene';
import type { Part } from './part';
import { shaderColour } from './theme';

const vertexShader = `
  attribute vec3 ink;
  varying vec3 colour;
  void main() {
    colour = ink;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  varying vec3 colour;
  void main() {
    gl_FragColor = vec4(colour, 1.0);
  }`;

/** The arrow on the layer that turns next. It lies on the near side, so it is drawn over all else. */
export class ArrowPart implements Part {
  readonly object = new Mesh(
    new BufferGeometry(),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthTest: false,
    }),
  );

  /** What the geometry was last made for. */
  #shaped = '';

  constructor() {
    this.object.renderOrder = 1;
    this.object.frustumCulled = false;
  }

  update({ turning: { layout, pointed, layerTurn, shownTurn }, camera }: Scene): void {
    const { object } = this;
    object.visible = Boolean(layout && pointed && !layerTurn);
    if (!layout || !pointed || layerTurn) return;
    const turned = shownTurn ? angleOf(shownTurn) : 0;
    object.setRotationFromAxisAngle(directionOf(layout, pointed.axis), turned);
    const wanted = [
      layout.puzzle,
      pointed.axis,
      pointed.turns,
      pointed.layers,
      ...camera.lens.position,
    ].join(' ');
    if (wanted === this.#shaped) return;
    this.#shaped = wanted;
    const [positions, inks]: [number[], number[]] = [[], []];
    for (const { edge, colour } of ARROW_INKS) {
      const [ink, arrows] = [
        shaderColour(colour),
        arrowsOf(layout, pointed, camera.lens.position, edge),
      ];
      for (const corner of arrows.flatMap(triangles)) {
        positions.push(...corner);
        inks.push(ink.r, ink.g, ink.b);
      }
    }
    object.geometry.dispose();
    object.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('ink', new Float32BufferAttribute(inks, 3));
  }
}

/** The corners of two triangles between each rib and the next. */
function triangles(ribs: Rib[]): Rib[number][] {
  return ribs.flatMap(([left, right], at) => {
    const next = ribs[at + 1];
    return next ? [left, right, next[0], right, next[1], next[0]] : [];
  });
}
