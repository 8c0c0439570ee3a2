import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';

import { LAYOUTS, SOURCES } from '../../testing/facts';
import { placeStickers, turnedBy } from './placing';
import { pieceShape, stickerShape } from './shapes';

const middleOf = (matrix) => new Vector3().setFromMatrixPosition(matrix);

describe.each(Object.entries(LAYOUTS))('%s', (size, layout) => {
  const sources = SOURCES[size];
  const stickers = placeStickers(layout);

  test('rotating the meshes gives the permutation that Rust applies, for every move', () => {
    expect(layout.moves.length).toBe(Object.keys(sources).length);
    for (const { notation, motion } of layout.moves) {
      const matrixOf = turnedBy(layout, motion);
      const turned = stickers.map((placed) => middleOf(matrixOf(placed)));
      const arrived = stickers.map(({ atRest }) =>
        turned.findIndex((place) => place.distanceTo(middleOf(atRest)) < 1e-3),
      );
      expect(arrived, notation).toEqual(sources[notation]);
    }
  });

  test('each shape is closed or faces outwards, and a cube has one for pieces and one for stickers', () => {
    const { bodies, outlines } = layout.solid;
    if (layout.side) expect([bodies.length, outlines.length]).toEqual([1, 1]);
    const stickerShapes = outlines.map((outline) => stickerShape(outline).translate(0, 0, 1));
    for (const shape of [...bodies.map((body) => pieceShape(body)), ...stickerShapes]) {
      const [corners, total] = [shape.toNonIndexed().attributes.position, new Vector3()];
      for (let at = 0; at < corners.count; at += 3) {
        const triangle = new Triangle().setFromAttributeAndIndices(corners, at, at + 1, at + 2);
        const normal = triangle.getNormal(new Vector3());
        expect(normal.dot(triangle.a)).toBeGreaterThan(0);
        total.addScaledVector(normal, triangle.getArea());
      }
      expect(Math.hypot(total.x, total.y)).toBeLessThan(1e-4);
    }
  });
});
