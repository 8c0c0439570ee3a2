import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';

import { LAYOUTS, SOURCES } from '../../testing/facts';
import { placeArrow } from './arrow';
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

  test('one piece and one sticker serve for all, and each is closed or faces outwards', () => {
    const { bodies, outlines } = layout.solid;
    expect([bodies.length, outlines.length]).toEqual([1, 1]);
    for (const shape of [pieceShape(bodies[0]), stickerShape(outlines[0]).translate(0, 0, 1)]) {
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

  test('an arrow faces the camera, lies on the layer, and points the way that it turns', () => {
    const eyes = [
      [5, 5, 9],
      [0, 12, 0.01],
      [-9, -5, -5],
      [11, 1, 2],
      [1, -11, 3],
      [0, 0.01, -12],
    ];
    for (const eye of eyes.map((each) => new Vector3(...each)))
      for (const { notation, motion } of layout.moves) {
        const { middle, right, up, isCurled } = placeArrow(layout, motion, eye);
        const onShaft = isCurled ? middle.clone().add(up) : middle;
        const slightly = turnedBy(layout, { ...motion, turns: motion.turns / 1000 });
        const layers = [0, 1, 2].map(() => motion.layers[0]);
        const moved = onShaft
          .clone()
          .applyMatrix4(slightly({ layers, atRest: stickers[0].atRest.clone().identity() }));
        expect(moved.sub(onShaft).normalize().dot(right), notation).toBeGreaterThan(0.99);
        const along = middle.getComponent(motion.axis);
        if (motion.layers.length === 1)
          expect(Math.sign(along) || 0, notation).toBe(
            Math.sign(2 * motion.layers[0] + 1 - layout.side),
          );
        if (!isCurled) middle.setComponent(motion.axis, 0);
        expect(middle.dot(eye), notation).toBeGreaterThan(0);
      }
  });
});
