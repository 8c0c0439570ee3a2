import { expect, test } from 'vitest';

import { written } from './moveList';
import { afterMoves, atStep, movesMade, setUp, withRoute } from './position';

const step = (notation, from, solved = false) => ({
  notation,
  motion: { axis: 0, layers: [1], turns: 1 },
  before: [from],
  after: [from + 1],
  solved,
});
const steps = [step('R', 0), step('U', 1), step('F', 2, true)];
const start = withRoute(setUp({ colours: [0], solved: false }), steps);

test('scrubbing gives the stickers of each step, and plays the way there', () => {
  const end = atStep(start, 99);
  expect([end.cube, written(movesMade(end))]).toEqual([{ colours: [3], solved: true }, 'R U F']);
  const back = atStep(end, 1);
  expect([back.cube, written(movesMade(back))]).toEqual([{ colours: [1], solved: false }, 'R']);
  expect(back.via.map(({ motion, after }) => [motion.turns, after])).toEqual([
    [-1, [2]],
    [-1, [1]],
  ]);
  expect(atStep(start, -1)).toBe(start);
});

test('the next move by hand goes on along the route, and another leaves it', () => {
  const on = afterMoves(start, { skipped: [], steps: [step('R', 0)] });
  expect(on.route.done).toBe(1);
  const off = afterMoves(on, { skipped: [], steps: [{ ...step('D', 1), after: [9] }] });
  expect([off.route, written(movesMade(off))]).toEqual([null, 'R D']);
});
