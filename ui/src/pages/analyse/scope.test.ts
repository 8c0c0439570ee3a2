import { expect, test } from 'vitest';

import { labelsOf } from './scope';

const ESTIMATE = { method: 'sample', size: '2x2', rule: 'diagonals' };

test.each([
  [ESTIMATE, 'Estimated. Size: 2x2. Rule: Diagonals too. Unit: cubes.'],
  [{ method: 'distribution', size: '3x3' }, 'Exact. Size: 3x3. Rule: Sides touch. Unit: pairs.'],
  [
    { method: 'diagonal_pocket_hardness', metric: 'qtm' },
    'Exact. Size: 2x2. Rule: Diagonals too. Unit: quarter turns.',
  ],
  [
    { method: 'hardness' },
    'Estimated. Size: 3x3. Rule: Sides touch. Unit: moves (a half turn is one).',
  ],
])('a saved chart of %j says what it shows', (question, note) => {
  expect(labelsOf({ finding: { question }, topic: 'it' })).toEqual({ stem: 'untwist-it', note });
});

test('a chart of a job that was stopped is partial, in its name and on its face', () => {
  expect(labelsOf({ finding: { question: ESTIMATE, partial: true }, topic: 'it' })).toEqual({
    stem: 'untwist-it-partial',
    note: 'Partial. Size: 2x2. Rule: Diagonals too. Unit: cubes.',
  });
});
