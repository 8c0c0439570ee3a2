import { Color, Group, PlaneGeometry, ShaderMaterial } from 'three';

import type { Layout } from '../../backend';
import type { Scene } from '../scene';
import { Instances } from './instances';
import type { Part } from './part';
import { placeStickers, turnedBy, type Placed } from './placing';

/** An instance's colour says only whether its ring is broken. */
const [WHOLE, BROKEN] = [new Color(0, 0, 0), new Color(1, 0, 0)];

const vertexShader = `
  varying vec2 place;
  varying float isBroken;
  void main() {
    place = position.xy;
    isBroken = instanceColor.r;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }`;

/** White with a dark edge, as the arrow is, so that it shows on every colour. */
const fragmentShader = `
  varying vec2 place;
  varying float isBroken;
  const float RADIUS = 0.31, SECTOR = 0.7854;
  void main() {
    float angle = atan(place.y, place.x);
    angle = mix(angle, SECTOR * floor(angle / SECTOR + 0.5), step(0.5, isBroken));
    float away = distance(place, RADIUS * vec2(cos(angle), sin(angle)));
    float pixel = 0.5 * length(fwidth(place));
    vec3 ink = mix(vec3(1.0), vec3(0.09, 0.07, 0.18), smoothstep(0.04 - pixel, 0.04 + pixel, away));
    gl_FragColor = vec4(ink, 1.0 - smoothstep(0.085 - pixel, 0.085 + pixel, away));
  }`;

/** A ring on each sticker that is picked out, and a dotted one on each place that they go to. */
export class MarksPart implements Part {
  readonly object = new Group();

  readonly #ink = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    transparent: true,
    depthWrite: false,
  });
  #placed: { layout: Layout; stickers: Placed[]; rings: Instances } | null = null;

  update({ turning: { layout, marks, layerTurn, shownTurn } }: Scene): void {
    this.object.visible = Boolean(layout && marks);
    if (!layout || !marks) return;
    if (layout !== this.#placed?.layout) {
      this.#placed?.rings.discard();
      const [stickers, shape] = [
        placeStickers(layout),
        new PlaneGeometry(0.84, 0.84).translate(0, 0, 0.03),
      ];
      this.#placed = { layout, stickers, rings: new Instances(shape, this.#ink, stickers.length) };
      this.object.add(this.#placed.rings);
    }
    const [{ stickers, rings }, matrixOf] = [this.#placed, turnedBy(layout, shownTurn)];
    rings.empty();
    stickers.forEach((sticker, at) => {
      if (marks.stickers.includes(at)) rings.put(matrixOf(sticker), WHOLE);
      else if (marks.places.includes(at) && !layerTurn) rings.put(matrixOf(sticker), BROKEN);
    });
  }
}
