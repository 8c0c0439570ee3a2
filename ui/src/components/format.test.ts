import { expect, test } from 'vitest';

import { duration } from './format';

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
