import { expect, test, vi } from 'vitest';

import { settings } from '../../state/settings.svelte';
import { TestServices } from '../../testing/services';
import { Timer } from './timer.svelte';

const allowCalls = vi.hoisted(() => vi.fn());
vi.mock('../shared/timing/calls', () => ({ allowCalls }));

const amendable = { penalty: 0, late: false, dnf: false, comment: 'old', deleted: false };
const solve = { id: 'a', amendable };
const view = { chosen: { session: { id: '3x3' } }, figures: [], solves: [solve], warning: null };

test('a typed time keeps its id while it cannot be stored, and the next has another', async () => {
  const ids = [];
  const keepSolve = async ({ id }) => {
    if (ids.push(id) < 3) throw new Error('No space left.');
    return view;
  };
  const timer = new Timer(new TestServices({ keepSolve }).services);
  for (let tries = 0; tries < 4; tries++) await timer.type('12.34').catch(() => {});
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, true, false]);
});

test('a change and its undo name only the field that changed', async () => {
  const changes = [];
  const changeTimes = async ({ to }) => (changes.push(to), view);
  const timer = new Timer(new TestServices({ changeTimes }).services);
  await timer.amend(solve, { penalty: 2000 });
  await timer.undo();
  await timer.amend(solve, { comment: '' });
  expect(changes).toEqual([{ penalty: 2000 }, { penalty: 0 }, { comment: '' }]);
});

test('leaving the page stops a solve and keeps it', async () => {
  const app = new TestServices();
  const timer = new Timer(app.services);
  timer.clock.advance(performance.now() - 5000);
  timer.leave();
  await app.services.solveLog.flush();
  expect([timer.clock.isIdle, app.keptSolves[0].timing.milliseconds >= 5000]).toEqual([true, true]);
});

test('sound is started by the press that starts an inspection', () => {
  settings.inspects = true;
  const { clock } = new Timer(new TestServices().services);
  clock.press(0);
  clock.release(50);
  expect(allowCalls).toHaveBeenCalledOnce();
});
