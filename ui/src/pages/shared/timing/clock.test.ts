import { expect, test } from 'vitest';

import { Clock } from './clock.svelte';

/** Presses and releases in turn, and gives the solves. */
function solvesOf(moments, inspects = false) {
  const solves = [];
  const clock = new Clock({ inspects: () => inspects, onSolve: (...solve) => solves.push(solve) });
  moments.forEach((ms, at) => (at % 2 ? clock.release(ms) : clock.press(ms)));
  return { solves, isIdle: clock.isIdle };
}

test('a solve runs from the release to the next press, by the events alone', () => {
  expect(solvesOf([0, 300, 12_645.9, 13_500])).toEqual({ solves: [[12_345, 0]], isIdle: true });
});

test('a short press starts nothing', () => {
  expect(solvesOf([0, 299, 5000, 5100])).toEqual({ solves: [], isIdle: true });
});

test('an inspection lasts until the solve starts, and a slip does not end it', () => {
  const moments = [0, 50, 3000, 3100, 14_000, 15_050, 20_050, 20_100];
  expect(solvesOf(moments, true)).toEqual({ solves: [[5000, 15_000]], isIdle: true });
});

test('the hand that stops the clock starts no inspection', () => {
  const moments = [0, 50, 1000, 2000, 9000, 9010, 9020, 9400];
  expect(solvesOf(moments, true)).toEqual({ solves: [[7000, 1950]], isIdle: true });
});
