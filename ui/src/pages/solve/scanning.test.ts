import { expect, test, vi } from 'vitest';

import { message } from '../../backend';
import { cubeAfter, savedBy, TestServices } from '../../testing/services';
import { Solve } from './solve.svelte';

vi.stubGlobal('navigator', {});
vi.mock('../shared/scan/pixels', () => ({ pixelsOfPhoto: async () => FRAME }));

vi.stubGlobal('requestAnimationFrame', () => {});

const FRAME = { width: 1, rgba: '' };
const guide = { colours: [], turn: null, missing: message('scan-sides-to-go', { count: 5 }) };

const scanned = (outcome, remarks = []) => ({ outlines: [], guide, outcome, remarks });
const cube = (moves: string, unsure: number[] = []) => ({ colours: cubeAfter(moves), unsure });

async function scanning(...outcomes) {
  const beginScan = vi.fn(async () => null);
  const scanFrame = vi.fn(async () => scanned(outcomes.shift()));
  const [addPhoto, readPhotos] = [vi.fn(async () => null), vi.fn()];
  const host = new TestServices({ beginScan, scanFrame, addPhoto, readPhotos });
  const page = new Solve(host.services);
  // The stand-in solves only cubes that it has made.
  page.loading.field.text = 'R U';
  await page.loading.loadText();
  await page.entering.clear();
  page.loading.scan();
  return { host, page, beginScan, scanFrame, addPhoto, readPhotos };
}

test('close calls last until they are tapped or accepted, through undo and a restart', async () => {
  const { host, page } = await scanning({
    kind: 'done',
    cube: cube('R U', [3, 20]),
  });
  await page.loading.scanner.addFrame(FRAME);
  await host.settled();
  expect([
    page.loading.scanner.request,
    page.draft.cursor,
    page.answers.solver.solution?.notation,
  ]).toEqual([null, 20, "U' R'"]);

  await page.entering.fill(page.draft.colours[20]);
  expect(page.draft.unsure).toEqual([3]);
  await page.entering.acceptUnsure();
  expect(page.draft.unsure).toEqual([]);
  await page.undo();
  const restarted = new Solve(host.services);
  await restarted.restore(savedBy(page));
  expect(restarted.draft.unsure).toEqual([3]);
  await restarted.loading.randomise();
  expect([restarted.draft.unsure, restarted.draft.isScanned]).toEqual([[], false]);
});

test('an answer that comes after the scan is closed changes nothing', async () => {
  const { host, page, scanFrame } = await scanning();
  scanFrame.mockImplementationOnce(async () => {
    page.loading.scanner.close();
    return scanned({ kind: 'done', cube: cube('R U') });
  });
  await page.loading.scanner.addFrame(FRAME);
  await host.settled();
  expect([scanFrame.mock.calls.length, page.draft.isUntouched]).toEqual([1, true]);
});

test('a scan that is closed by mistake goes on, unless it is started again', async () => {
  const { page, beginScan } = await scanning(
    { kind: 'taken' },
    { kind: 'noCube' },
    { kind: 'noCube' },
  );
  await page.loading.scanner.addFrame(FRAME);
  page.loading.scanner.close();
  page.loading.scan();
  await page.loading.scanner.addFrame(FRAME);
  expect(beginScan).toHaveBeenCalledTimes(1);
  page.loading.scanner.startAgain();
  await page.loading.scanner.addFrame(FRAME);
  expect(beginScan).toHaveBeenCalledTimes(2);
});

test('mirrored pictures wait for the answer, whatever frame comes late', async () => {
  const question = message('scan-mirrored-title');
  const outcome = { kind: 'mirrored', question, yes: cube('R U'), no: cube('U R') };
  const { host, page } = await scanning(outcome, { kind: 'noCube' });
  await page.loading.scanner.addFrame(FRAME);
  await page.loading.scanner.addFrame(FRAME);
  expect([page.loading.scanner.last?.outcome, page.draft.isUntouched]).toEqual([outcome, true]);
  page.loading.scanner.finish(outcome.yes);
  await host.settled();
  expect([page.loading.scanner.request, page.draft.colours]).toEqual([null, cubeAfter('R U')]);
});

test('photos are read together, and one that was not used is still named afterwards', async () => {
  const { host, page, addPhoto, readPhotos } = await scanning();
  const why = message('scan-left-out', { photo: 'b' });
  readPhotos.mockResolvedValue(scanned({ kind: 'done', cube: cube('R U') }, [why]));
  await page.loading.scanner.addPhotos(
    ['a', 'b', 'c'].map((name) => ({ name, contents: new Blob() })),
  );
  await host.settled();
  expect([addPhoto.mock.calls.length, readPhotos.mock.calls.length]).toEqual([3, 1]);
  expect(page.loading.scanner.unused).toEqual({ colours: page.draft.colours, why });
});
