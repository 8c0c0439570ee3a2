// The letters on stickers, for those who cannot tell the colours apart.

import { CanvasTexture, Color, PlaneGeometry, ShaderMaterial, type BufferGeometry } from 'three';

import type { Colour } from '../../backend';
import { initialOf, inkOn } from '../../cube2d/colours.svelte';
import { EVERY_COLOUR } from '../../state/settings.svelte';
import { shaderColour } from './theme';

const CELL_PIXELS = 128;

/** A square just above a sticker. */
export function letterShape(): BufferGeometry {
  return new PlaneGeometry(0.7, 0.7).translate(0, 0, 0.026);
}

/** What an instance gets for a colour: which letter it shows, and how light that is. */
export function letterCode(colour: Colour): Color {
  return new Color(EVERY_COLOUR.indexOf(colour), shaderColour(inkOn(colour)).g, 0);
}

export class LetterMaterial extends ShaderMaterial {
  #atlas: CanvasTexture | null = null;

  constructor() {
    super({
      vertexShader: `
        varying vec2 place;
        varying float ink;
        void main() {
          place = vec2((instanceColor.r + uv.x) / ${EVERY_COLOUR.length}.0, uv.y);
          ink = instanceColor.g;
          gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
        }`,
      fragmentShader: `
        uniform sampler2D atlas;
        varying vec2 place;
        varying float ink;
        void main() {
          gl_FragColor = vec4(vec3(ink), texture2D(atlas, place).a);
        }`,
      uniforms: { atlas: { value: null } },
      transparent: true,
      depthWrite: false,
    });
  }

  /** Writes the user's letters side by side on the texture. */
  write(): void {
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [EVERY_COLOUR.length * CELL_PIXELS, CELL_PIXELS];
    const pen = canvas.getContext('2d');
    if (!pen || !this.uniforms.atlas) return;
    pen.font = `700 ${0.75 * CELL_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
    pen.textAlign = 'center';
    EVERY_COLOUR.map(initialOf).forEach((letter, at) =>
      pen.fillText(letter, (at + 0.5) * CELL_PIXELS, 0.76 * CELL_PIXELS),
    );
    this.#atlas?.dispose();
    this.#atlas = this.uniforms.atlas.value = new CanvasTexture(canvas);
    this.#atlas.anisotropy = 4;
  }
}
