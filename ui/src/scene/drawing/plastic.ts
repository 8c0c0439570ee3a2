import { ShaderMaterial } from 'three';

import { LAMP } from '../../cube2d/view';

const vertexShader = `
  varying vec3 colour, facing, toEye;
  void main() {
    vec4 place = modelViewMatrix * instanceMatrix * vec4(position, 1.0);
    colour = instanceColor;
    facing = normalMatrix * mat3(instanceMatrix) * normal;
    toEye = -place.xyz;
    gl_Position = projectionMatrix * place;
  }`;

export function plastic(): ShaderMaterial {
  const fragmentShader = `
    varying vec3 colour, facing, toEye;
    const vec3 LAMP = vec3(${LAMP.direction.join()});
    void main() {
      vec3 normal = normalize(facing), eye = normalize(toEye);
      float light = ${LAMP.ambient} + ${LAMP.strength} * dot(normal, LAMP);
      float gloss = pow(max(dot(normal, normalize(LAMP + eye)), 0.0), 60.0);
      float rim = pow(1.0 - clamp(dot(normal, eye), 0.0, 1.0), 3.0);
      gl_FragColor = vec4(colour * light + 0.16 * gloss + 0.1 * rim, 1.0);
    }`;
  return new ShaderMaterial({ vertexShader, fragmentShader });
}
