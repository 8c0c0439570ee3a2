// A piece and a sticker, for a piece that is one unit wide. They have few triangles, because a
// device without a GPU sets each one up while the script waits.

import { BufferGeometry, Float32BufferAttribute } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

const CORNER_SEGMENTS = 5;
/** From the middle outwards: half the width, the height, and how far the surface leans. */
const STICKER_RINGS = [
  [0.395, 0.02, 0.07],
  [0.42, -0.002, 1],
] as const;
/** Each ring's corners are arcs about points that lie this far from the middle. */
const CORNER_CENTRE = 0.28;

export function pieceShape(): BufferGeometry {
  const box = new RoundedBoxGeometry(0.99, 0.99, 0.99, 1, 0.075);
  box.deleteAttribute('uv');
  return mergeVertices(box);
}

/** A rounded, slightly domed tile that faces along z. */
export function stickerShape(): BufferGeometry {
  const perRing = 4 * (CORNER_SEGMENTS + 1);
  const [positions, normals] = [
    [0, 0, STICKER_RINGS[0][1]],
    [0, 0, 1],
  ];
  const triangles: number[] = [];
  STICKER_RINGS.forEach(([half, height, lean], ring) => {
    for (let step = 0; step < perRing; step++) {
      const corner = Math.floor(step / (CORNER_SEGMENTS + 1));
      const angle = ((step - corner) / CORNER_SEGMENTS) * (Math.PI / 2);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const [right, up] = [corner % 3 === 0 ? 1 : -1, corner < 2 ? 1 : -1];
      const radius = half - CORNER_CENTRE;
      positions.push(right * CORNER_CENTRE + x * radius, up * CORNER_CENTRE + y * radius, height);
      normals.push(x * lean, y * lean, 1);

      const [here, next] = [1 + ring * perRing + step, 1 + ring * perRing + ((step + 1) % perRing)];
      if (ring === 0) triangles.push(0, here, next);
      else triangles.push(here - perRing, here, next, here - perRing, next, next - perRing);
    }
  });
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setIndex(triangles);
}
