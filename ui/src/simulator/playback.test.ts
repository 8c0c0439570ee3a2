import { beforeEach, expect, test, vi } from 'vitest';

import { cubeAfter, solutionOf, TestServices } from '../backend/testing';
import { settings } from '../components/settings.svelte';
import { TestScene } from '../scene/testing';
import { Simulator } from './simulator.svelte';

let host, simulator, playback;
const done = () => simulator.table.position.route.done;

beforeEach(async () => {
  vi.useFakeTimers();
  settings.speed = 100;
  host = new TestServices();
  simulator = new Simulator(host.services, new TestScene().scene);
  ({ playback } = simulator);
  await simulator.follow(solutionOf(cubeAfter('U R F2'), "F2 R' U'").steps, 0);
});

test('it plays a step at a time at its speed, stops at the end, and then starts again', async () => {
  await playback.toggle();
  playback.changeSpeed();
  await vi.advanceTimersByTimeAsync(1999);
  expect(done()).toBe(1);
  await vi.advanceTimersByTimeAsync(1001);
  expect([done(), playback.isPlaying, simulator.isCelebrating]).toEqual([3, false, true]);
  await playback.toggle();
  expect([done(), playback.isPlaying]).toEqual([0, true]);
});

test.each([
  ['a second tap', () => playback.toggle(), 1],
  ['a step by hand', () => playback.step(-1), 0],
  ['the slider', () => playback.seek(2), 2],
  ['undo', () => simulator.undo(), 0],
  ['another page', () => simulator.leave(), 1],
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
  simulator.scene.send({ kind: 'move', notation: "F'", timeMs: 0 });
  await playback.step(by);
  expect([done(), simulator.cube.colours]).toEqual([expected, cubeAfter(moves)]);
});
