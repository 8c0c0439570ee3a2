import { expect, test } from 'vitest';

import { LAYOUTS } from '../testing/facts';
import { lastLayerCells } from './diagram';

test.each(Object.values(LAYOUTS))(
  'each sticker lies where it is when seen from above',
  (layout) => {
    const { side, places } = layout;
    const cells = lastLayerCells(side);
    const lineOf = (middle) => Math.min(side, Math.max(-1, Math.floor(middle)));
    const expected = ({ piece, normal }, axis) =>
      ((piece[axis] + 1) * (side - 1)) / 2 + normal[axis];
    expect(cells.length).toBe(places.filter(({ piece }) => piece[1] === 1).length);
    for (const { sticker, x, y, width, height } of cells)
      expect([places[sticker].piece[1], lineOf(x + width / 2), lineOf(y + height / 2)]).toEqual([
        1,
        expected(places[sticker], 0),
        expected(places[sticker], 2),
      ]);
  },
);
