import { beforeEach, expect, test, vi } from 'vitest';

import { cubeAfter, solutionOf, TestServices } from '../../testing/services';
import { settings } from '../../state/settings.svelte';
import { TestScene } from '../../testing/scene';
import { Play } from './play.svelte';

let host, page, playback;
const done = () => page.cubes.position.route.done;

beforeEach(async () => {
  vi.useFakeTimers();
  settings.speed = 100;
  host = new TestServices();
  page = new Play(host.services, new TestScene().scene);
  ({ playback } = page);
  await page.takeSolution(solutionOf(cubeAfter('U R F2'), "F2 R' U'").steps, 0);
  await playback.step(1);
});

test('it plays a step at a time at its speed, stops at the end, and then starts again', async () => {
  await playback.toggle();
  settings.speed = 200;
  await vi.advanceTimersByTimeAsync(1999);
  expect(done()).toBe(1);
  await vi.advanceTimersByTimeAsync(1001);
  expect([done(), playback.isPlaying, page.isCelebrating]).toEqual([3, false, true]);
  await playback.toggle();
  expect([done(), playback.isPlaying]).toEqual([0, true]);
});

test.each([
  ['a second tap', () => playback.toggle(), 1],
  ['a step by hand', () => playback.step(-1), 0],
  ['the list of steps', () => playback.seek(2), 2],
  ['undo', () => page.undo(), 0],
  ['another page', () => page.leave(), 1],
])('%s pauses it', async (_, interrupt, expected) => {
  await playback.toggle();
  await interrupt();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([done(), playback.isPlaying]).toEqual([expected, false]);
});

test.each([
  [1, 1, 'U R'],
  [-1, 0, 'U R F2'],
])('from halfway through a step, going by %d ends at step %d', async (by, expected, moves) => {
  page.scene.send({ kind: 'move', notation: "F'", timeMs: 0 });
  await playback.step(by);
  expect([done(), page.cube.colours]).toEqual([expected, cubeAfter(moves)]);
});

test('the end of a stage is a step of its own, at which it stops playing', async () => {
  const { steps } = solutionOf(cubeAfter('U R F2 D'), "D' F2 R' U'");
  steps[1].ends = steps[3].ends = { outcome: {} };
  await page.takeSolution(steps, 0);
  await playback.toggle();
  await vi.advanceTimersByTimeAsync(20_000);
  expect([done(), playback.ending, playback.isPlaying]).toEqual([2, steps[1].ends, false]);
  const seen = [];
  for (const by of [1, 1, -1, -1, -1, 1, 1, 1, 1]) {
    await playback.step(by);
    seen.push(`${done()}${playback.ending ? ' check' : ''}`);
  }
  expect(seen).toEqual(['2', '3', '2', '2 check', '1', '2 check', '2', '3', '4']);
});
