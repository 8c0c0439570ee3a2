import { expect, test, vi } from 'vitest';

import { Saver } from './saving.svelte';

test('a change stays unsaved until a save has worked, and a flush waits for no pause', async () => {
  vi.useFakeTimers();
  const disk = { isFull: false, file: null };
  const bases = [];
  const write = async (part, saved) => {
    bases.push(saved);
    if (disk.isFull) throw new Error('No space left.');
    disk.file = part;
  };
  let state = 0;
  const saver = new Saver(() => state, write, { warn() {} });

  disk.isFull = true;
  state = 1;
  saver.watch();
  await vi.advanceTimersByTimeAsync(1000);
  expect([saver.failure.arguments.text, await saver.flush()]).toEqual(['No space left.', false]);

  disk.isFull = false;
  saver.watch();
  await vi.advanceTimersByTimeAsync(0);
  expect([disk.file, saver.failure]).toEqual([1, null]);

  state = 2;
  saver.watch();
  expect([await saver.flush(), disk.file]).toEqual([true, 2]);

  // A change that was sent before the last had failed must not build on it.
  [disk.isFull, state] = [true, 3];
  saver.flush();
  state = 4;
  await saver.flush();
  expect(bases).toEqual([null, null, null, 1, 2, null]);
});
