import fc from 'fast-check';
import { expect, test } from 'vitest';

import { changeFrom } from './changes';

const items = Array.from({ length: 12 }, (_, number) => ({ number }));
const documentOf = (numbers) => ({
  name: 'play',
  data: { history: numbers.map((number) => items[number]), text: 'R' },
});

test('a step at the end of a full history is one new item and one run', () => {
  expect(changeFrom(documentOf([0, 1, 2]), documentOf([1, 2, 3]))).toEqual({
    document: documentOf([3]),
    kept: [{ list: 'history', from: 1, to: 0, count: 2 }],
  });
  expect(changeFrom(null, documentOf([1]))).toEqual({ document: documentOf([1]), kept: [] });
});

test('any change rebuilds its document, and moves each old item at most once', () => {
  const documents = fc.array(fc.nat(items.length - 1)).map(documentOf);
  const property = fc.property(documents, documents, (before, now) => {
    const { document, kept } = changeFrom(before, now);
    const old = [...before.data.history];
    for (const { from, to, count } of kept)
      document.data.history.splice(to, 0, ...old.splice(from, count, ...Array(count)));
    expect(document).toEqual(now);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
