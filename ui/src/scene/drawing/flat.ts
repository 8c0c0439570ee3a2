/** For a flat shape whose pixels are worked out from their `place` on it. */
export const FLAT_VERTEX_SHADER = `
  varying vec2 place;
  void main() {
    place = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;
