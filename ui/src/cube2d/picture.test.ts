import { expect, test } from 'vitest';

import { arrowPath } from './picture';

/** The first and last point of the arrow's shaft. */
function shaft(axis, turns, layer) {
  const path = arrowPath({ axis, turns, layers: [layer + 1], stickers: [] }, 3);
  const points = path.split('M')[1].split('L');
  return [points[0], points.at(-1)].map((point) => point.split(' ').map(Number));
}

test.each([
  ['R goes up the right column', [0, 1, 1], [0.833, 0.9], [0.833, 0.1]],
  ['L goes down the left column', [0, -1, -1], [0.167, 0.1], [0.167, 0.9]],
  ['U goes left along the top row', [1, 1, 1], [0.9, 0.167], [0.1, 0.167]],
  ['D2 goes right along the bottom row', [1, -2, -1], [0.1, 0.833], [0.9, 0.833]],
  ['B goes left along the back of the top', [2, -1, -1], [1.217, -0.317], [0.417, -0.317]],
  ['F arcs from left to right', [2, 1, 1], [0.257, 0.676], [0.743, 0.676]],
])('%s', (_, motion, from, to) => {
  expect(shaft(...motion)).toEqual([from, to]);
});
