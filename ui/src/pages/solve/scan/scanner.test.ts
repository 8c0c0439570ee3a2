import { expect, test, vi } from 'vitest';

import { message } from '../../../backend';
import { cubeAfter, savedBy, TestServices } from '../../../testing/services';
import { Solve } from '../solve.svelte';

vi.stubGlobal('navigator', {});

const FRAME = { width: 1, rgba: '' };
const guide = { colours: [], turn: null, missing: message('scan-sides-to-go', { count: 5 }) };

async function scanning(...outcomes) {
  const beginScan = vi.fn(async () => null);
  const scanFrame = vi.fn(async () => ({ outlines: [], guide, outcome: outcomes.shift() }));
  const host = new TestServices({ beginScan, scanFrame });
  const page = new Solve(host.services);
  // The stand-in solves only cubes that it has made.
  page.field.text = 'R U';
  await page.loadText();
  await page.clear();
  page.scan();
  return { host, page, beginScan, scanFrame };
}

test('close calls last until they are tapped or accepted, through undo and a restart', async () => {
  const { host, page } = await scanning({
    kind: 'done',
    colours: cubeAfter('R U'),
    unsure: [3, 20],
  });
  await page.scanner.addFrame(FRAME);
  await host.settled();
  expect([page.scanner.errand, page.draft.cursor, page.solver.solution?.notation]).toEqual([
    null,
    20,
    "U' R'",
  ]);

  await page.fill(page.draft.colours[20]);
  expect(page.draft.unsure).toEqual([3]);
  await page.acceptUnsure();
  expect(page.draft.unsure).toEqual([]);
  await page.undo();
  const restarted = new Solve(host.services);
  await restarted.restore(savedBy(page));
  expect(restarted.draft.unsure).toEqual([3]);
  await restarted.randomise();
  expect([restarted.draft.unsure, restarted.draft.isScanned]).toEqual([[], false]);
});

test('an answer that comes after the scan is closed changes nothing', async () => {
  const { host, page, scanFrame } = await scanning();
  scanFrame.mockImplementationOnce(async () => {
    page.scanner.close();
    return {
      outlines: [],
      guide,
      outcome: { kind: 'done', colours: cubeAfter('R U'), unsure: [] },
    };
  });
  await page.scanner.addFrame(FRAME);
  await host.settled();
  expect([scanFrame.mock.calls.length, page.draft.isUntouched]).toEqual([1, true]);
});

test('a scan that is closed by mistake goes on, unless it is started again', async () => {
  const { page, beginScan } = await scanning(
    { kind: 'taken' },
    { kind: 'noCube' },
    { kind: 'noCube' },
  );
  await page.scanner.addFrame(FRAME);
  page.scanner.close();
  page.scan();
  await page.scanner.addFrame(FRAME);
  expect(beginScan).toHaveBeenCalledTimes(1);
  page.scanner.startAgain();
  await page.scanner.addFrame(FRAME);
  expect(beginScan).toHaveBeenCalledTimes(2);
});
