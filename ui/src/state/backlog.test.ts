import { expect, test, vi } from 'vitest';

import { Backlog } from './backlog';

test.each([0, 1e9, -5000])('drawing waits for late keys, on a clock that is %d ms out', (skew) => {
  vi.useFakeTimers();
  const [backlog, draw] = [new Backlog(), vi.fn()];
  const key = (lateMs) => backlog.keyArrived(Date.now() - lateMs - skew, Date.now());
  key(5);
  backlog.whenClear(draw);
  expect(draw).toHaveBeenCalledTimes(1);

  for (let count = 0; count < 50; count++) {
    key(900);
    vi.advanceTimersByTime(100);
    if (count === 0) backlog.whenClear(draw);
  }
  expect(draw).toHaveBeenCalledTimes(1);
  key(5);
  expect(draw).toHaveBeenCalledTimes(2);

  key(900);
  backlog.whenClear(draw);
  vi.advanceTimersByTime(250);
  expect(draw).toHaveBeenCalledTimes(3);
});
