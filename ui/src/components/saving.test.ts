import { expect, test, vi } from 'vitest';

import { Saver } from './saving.svelte';

test('a change stays unsaved until a save has worked, and a flush waits for no pause', async () => {
  vi.useFakeTimers();
  const disk = { isFull: false, file: null };
  const savePart = async (part) => {
    if (disk.isFull) throw new Error('No space left.');
    disk.file = part;
  };
  let state = 0;
  const saver = new Saver(() => state, { backend: { savePart } });

  disk.isFull = true;
  state = 1;
  saver.watch();
  await vi.advanceTimersByTimeAsync(1000);
  expect([saver.failure, await saver.flush()]).toEqual(['No space left.', false]);

  disk.isFull = false;
  saver.watch();
  await vi.advanceTimersByTimeAsync(0);
  expect([disk.file, saver.failure]).toEqual([1, null]);

  state = 2;
  saver.watch();
  expect([await saver.flush(), disk.file]).toEqual([true, 2]);
});
