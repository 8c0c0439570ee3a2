import { expect, test } from 'vitest';

import { LAYOUTS } from '../testing/facts';
import { lastLayerCells } from './diagram';

test.each(Object.values(LAYOUTS))(
  'each sticker lies where it is when seen from above',
  (layout) => {
    const { side, solid } = layout;
    const cells = lastLayerCells(side);
    const lineOf = (middle) => Math.min(side, Math.max(-1, Math.floor(middle)));
    const isOnTop = ({ piece }) => solid.pieces[piece].layers[1] === side - 1;
    const expected = ({ piece, facet }, axis) =>
      solid.pieces[piece].layers[axis] + Math.sign(solid.facets[facet].middle[axis]);
    expect(cells.length).toBe(solid.stickers.filter(isOnTop).length);
    for (const { sticker: at, x, y, width, height } of cells) {
      const sticker = solid.stickers[at];
      expect([isOnTop(sticker), lineOf(x + width / 2), lineOf(y + height / 2)]).toEqual([
        true,
        expected(sticker, 0),
        expected(sticker, 2),
      ]);
    }
  },
);
