import { expect, test } from 'vitest';

import { grouped } from '../../words/format';
import { oneIn, powerOfTen, rounded, timeLeft } from './numbers';

test('exact numbers keep every digit, and estimates only a few', () => {
  expect(grouped('43252003274489856001')).toBe('43,252,003,274,489,856,001');
  expect([0, 155_414, 9.9999e13].map((value) => rounded(value, 4))).toEqual([
    '0',
    '155,400',
    '1.000×10¹⁴',
  ]);
  expect([oneIn(155_414, 3_674_160), oneIn(2.3417356e14, 4.3252003e19)]).toEqual([
    '23.6',
    '184,701',
  ]);
  expect(oneIn(2_809_222_708, 4.3252003e19)).toBe('15.4 billion');
  expect([1e-19, 1, 1e4].map(powerOfTen)).toEqual(['10⁻¹⁹', '1', '10⁴']);
});

test('times are put in words', () => {
  expect([timeLeft(0, 0), timeLeft(1000, 0.25), timeLeft(1000, 0.001)]).toEqual([
    'Starting',
    '3 s left',
    '17 min left',
  ]);
});
