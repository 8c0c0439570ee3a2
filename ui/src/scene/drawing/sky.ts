import { Color, Group, Matrix3, Mesh, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';

import type { Scene } from '../scene';
import { REACH } from '../../cube2d/space';
import type { Part } from './part';
import { themeColour } from './theme';

const SKY_COLOURS = ['sky-high', 'sky-low', 'sky-glow', 'sky-speck'];

/** A sky that is computed from each direction: a gradient, drifts of colour, and specks of light. */
function skyMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: {
      colours: { value: SKY_COLOURS.map(() => new Color()) },
      turn: { value: new Matrix3() },
      spread: { value: new Vector2() },
    },
    // The smooth part is worked out at the vertices, which spares a slow GPU most of the work.
    vertexShader: `
      uniform vec3 colours[4];
      uniform mat3 turn;
      uniform vec2 spread;
      varying vec3 direction, wash;
      void main() {
        direction = turn * vec3(position.xy * spread, -1.0);
        vec3 way = normalize(direction);
        float drift = sin(3.1 * way.x + 2.0 * sin(2.7 * way.z) + 4.0) * sin(3.4 * way.y + 1.5 * way.x + 4.6);
        wash = mix(colours[1], colours[0], smoothstep(-1.0, 0.35, way.y));
        wash = mix(wash, colours[2], 0.75 * smoothstep(-0.3, 1.0, drift));
        gl_Position = vec4(position.xy, 1.0, 1.0);
      }`,
    fragmentShader: `
      uniform vec3 colours[4];
      varying vec3 direction, wash;
      void main() {
        vec3 place = 22.0 * normalize(direction), cell = floor(place);
        uint mixed = uint(dot(cell + 32.0, vec3(1.0, 64.0, 4096.0))) * 2654435761u;
        mixed = (mixed ^ mixed >> 15) * 2654435761u;
        vec3 chance = vec3(uvec3(mixed >> 24, mixed >> 16, mixed >> 8) & 255u) / 255.0;
        float speck = 1.0 - smoothstep(0.02, 0.09, distance(place - cell, 0.2 + 0.6 * chance));
        gl_FragColor = vec4(mix(wash, colours[3], speck * chance.x), 1.0);
      }`,
    depthWrite: false,
  });
}

function shadow(): Mesh {
  const material = new ShaderMaterial({
    vertexShader: `
      varying vec2 place;
      void main() {
        place = position.xy;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec2 place;
      void main() {
        float shade = 1.0 - smoothstep(0.2, 2.4, length(place));
        gl_FragColor = vec4(0.05, 0.02, 0.16, 0.34 * shade * shade);
      }`,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(4.8, 4.8), material);
  mesh.position.y = -REACH - 0.7;
  return mesh.rotateX(-Math.PI / 2);
}

/** The sky all round, and the cube's shadow in it. */
export class SkyPart implements Part {
  readonly #material = skyMaterial();
  readonly object = new Group();

  constructor() {
    const backdrop = new Mesh(new PlaneGeometry(2, 2, 12, 12), this.#material);
    backdrop.frustumCulled = false;
    // Drawn after the cube, so that nothing is computed behind it.
    backdrop.renderOrder = 1;
    this.object.add(backdrop, shadow());
  }

  restyle(): void {
    const { colours } = this.#material.uniforms;
    if (colours) colours.value = SKY_COLOURS.map(themeColour);
  }

  update({ camera: { lens } }: Scene): void {
    const { turn, spread } = this.#material.uniforms;
    turn?.value.setFromMatrix4(lens.matrixWorld);
    // A wider angle than the camera's, or too little of the sky would be in view.
    spread?.value.set(lens.aspect, 1).setLength(0.9);
  }
}
