import { expect, test } from 'vitest';

import { clockTime, duration } from './format';

test('durations take the unit that suits them', () => {
  expect([0, 640, 1250, 9990, 42_400, 999_900, 12_600_000].map(duration)).toEqual([
    '1 µs',
    '640 µs',
    '1.3 ms',
    '10 ms',
    '42 ms',
    '1.0 s',
    '13 s',
  ]);
});

test('a stopwatch never shows a time that has not passed', () => {
  const times = [0, 9_059.9, 59_999, 61_005].map((ms) => clockTime(ms, 2));
  expect(times).toEqual(['0.00', '9.05', '59.99', '1:01.00']);
});
