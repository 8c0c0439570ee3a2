import { expect, test } from 'vitest';

import { roundedReading, withMargin } from './rounding';

const reading = (low, estimate, high) => ({ low, estimate, high });
const texts = (...numbers) => {
  const { low, estimate, high } = roundedReading(reading(...numbers));
  return [low, estimate, high];
};

test('an interval is rounded outwards, to the digits that its width earns', () => {
  expect(texts(155_363, 155_396, 155_428)).toEqual(['155,360', '155,400', '155,430']);
  expect(texts(102_425.1, 143_292.2, 194_476.7)).toEqual(['100,000', '140,000', '200,000']);
  expect(texts(17_003.8, 17_004.1, 17_004.3)).toEqual(['17,003', '17,004', '17,005']);
  expect(texts(2.8067e9, 2.8101e9, 2.8134e9)).toEqual(['2.806×10⁹', '2.810×10⁹', '2.814×10⁹']);
  expect(texts(0, 2.8e9, 1.61e17)).toEqual(['0', '3×10⁹', '1.7×10¹⁷']);
});

test('what is shown holds the true interval, and is not much wider', () => {
  for (let width = 7; width < 1e6; width *= 1.37) {
    const [low, high] = [1_234_567 - width / 3, 1_234_567 + (2 * width) / 3];
    const [from, , to] = texts(low, 1_234_567, high).map((text) => +text.replaceAll(',', ''));
    expect(from <= low && high <= to && to - from <= 1.4 * width).toBe(true);
  }
});

test('a mean has no more digits than it earns', () => {
  expect([withMargin(17.681, 0.038), withMargin(17.684, 0.038), withMargin(17.73, 0.26)]).toEqual([
    '17.68 ± 0.04',
    '17.68 ± 0.05',
    '17.7 ± 0.3',
  ]);
});
