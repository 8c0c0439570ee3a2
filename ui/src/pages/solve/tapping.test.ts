import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

import { LAYOUTS } from '../../testing/facts';
import { cubeAfter, savedBy, TestServices } from '../../testing/services';
import { isSameCube } from '../shared/stickers';
import { Solve } from './solve.svelte';

vi.stubGlobal('requestAnimationFrame', () => {});

const { faces } = LAYOUTS['3x3'];
const SCRAMBLE = "R U2 F' L D B2 R' F U' L2";
const cornersOf = ({ stickers }) => [0, 2, 6, 8].map((cell) => stickers[cell]);
const coloursOf = (cube, stickers) => stickers.map((at) => cube[at]);

/** A page on which the corners of the top and bottom are inferred once the sides are entered. */
function setUp(scramble) {
  const cube = cubeAfter(scramble);
  const sides = faces.slice(0, 4).flatMap(({ stickers }) => stickers);
  const review = async (entered) => {
    const inferred = sides.every((at) => entered[at]) ? faces.slice(4).flatMap(cornersOf) : [];
    const colours = entered.map(
      (colour, at) => colour ?? (inferred.includes(at) ? cube[at] : null),
    );
    const isWrong = !colours.includes(null) && !isSameCube(colours, cube);
    const problem = isWrong ? { stickers: [sides[0]], repairs: [] } : null;
    return { entered, colours, problem, needsConfirming: false };
  };
  const host = new TestServices({ review, startJob: async () => {} });
  const page = new Solve(host.services);
  const tap = async (colours, on = page) => {
    for (const colour of colours) await on.entering.fill(colour);
  };
  return { cube, host, page, tap };
}

const READERS = {
  blanks: ({ stickers }, shown) => stickers.filter((at) => !shown[at]),
  eight: ({ stickers, centre }) => stickers.filter((at) => at !== centre),
  nine: ({ stickers }) => stickers,
};

test('each face comes out as it is seen, whether its blanks, eight or nine colours are tapped', async () => {
  const moves = fc.array(fc.constantFrom(...SCRAMBLE.split(' ')), { minLength: 1, maxLength: 15 });
  const reader = fc.constantFrom(...Object.keys(READERS));
  const readers = fc.array(reader, { minLength: 5, maxLength: 5 });
  const property = fc.asyncProperty(moves, readers, async (moves, readers) => {
    const { cube, page, tap } = setUp(moves.join(' '));
    for (const [at, face] of faces.entries()) {
      if (at > 0) await page.entering.showFace(face);
      const stickers = READERS[readers[Math.min(at, 4)]](face, page.colours);
      for (const colour of coloursOf(cube, stickers)) {
        // The answer takes the screen, and so would take the colours from under the finger.
        expect(page.draft.isFinished).toBe(false);
        await tap([colour]);
      }
      expect(coloursOf(page.colours, face.stickers)).toEqual(coloursOf(cube, face.stickers));
    }
    expect([page.draft.isFinished, page.trail.shown]).toEqual([true, 'answer']);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('nine taps set another centre, an undo takes back one, and a tenth changes nothing', async () => {
  const { host, page, tap } = setUp(SCRAMBLE);
  const seen = 'red blue white white orange green red yellow blue'.split(' ');
  const front = () => coloursOf(page.colours, faces[0].stickers);
  await tap(seen);
  expect([front(), page.draft.chosen]).toEqual([seen, [faces[0].centre]]);
  await tap(['white']);
  expect([front(), host.notice]).toEqual([seen, expect.stringContaining('full')]);
  await page.undo();
  await page.undo();
  await tap(seen.slice(7));
  expect(front()).toEqual(seen);
});

test('nine taps outlast a correction and a restart, and enter a full face again', async () => {
  const { cube, host, page, tap } = setUp(SCRAMBLE);
  const [{ stickers }, other] = faces;
  const seen = coloursOf(cube, stickers);
  await tap([seen[0], seen[1] === 'red' ? 'blue' : 'red', seen[2]]);
  await page.entering.paint(stickers[1], false);
  await tap([seen[1], ...seen.slice(3, 6)]);
  const again = new Solve(host.services);
  await again.restore(savedBy(page));
  await tap(seen.slice(6), again);
  expect(coloursOf(again.colours, stickers)).toEqual(seen);

  const eight = coloursOf(cube, READERS.eight(other));
  await again.entering.showFace(faces[0]);
  await tap(eight, again);
  expect(coloursOf(again.colours, READERS.eight(faces[0]))).toEqual(eight);
});

test('a last face that may be the start of nine taps waits for them, or for Solve', async () => {
  const { cube, page, tap } = setUp(SCRAMBLE);
  for (const face of faces) {
    await page.entering.showFace(face);
    const blanks = READERS.blanks(face, page.colours);
    await tap(coloursOf(cube, face === faces[5] ? face.stickers.slice(0, 4) : blanks));
  }
  expect([page.draft.blanks, page.draft.isFinished]).toEqual([0, false]);
  await page.entering.solve();
  expect([page.draft.isFinished, page.draft.cursor]).toEqual([true, faces[0].stickers[0]]);
});
