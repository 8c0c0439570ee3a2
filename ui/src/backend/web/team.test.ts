import { expect, test } from 'vitest';

import { Team } from './team';

function team(prove) {
  const [parts, cancelled, heard] = [[], [], []];
  const jobs = {
    start: (slot, request, hear) => parts.push({ slot, request, hear }),
    cancel: (slot) => cancelled.push(slot),
  };
  const own = new Team(jobs, 'solve', { kind: 'solve', prove }, 2, ({ kind, report }) =>
    heard.push([kind, report?.solution?.length, report?.solution?.optimal, report?.atLeast]),
  );
  const tell = (part, kind, { length, optimal = false, atLeast = 0, building = null }) =>
    parts[part].hear({
      kind,
      report: { solution: length ? { length, optimal } : null, atLeast, building },
    });
  return { own, parts, cancelled, heard, tell };
}

test('helpers wait for the first solution, and only shorter ones are passed on', () => {
  const { parts, heard, tell } = team(false);
  tell(0, 'progress', { building: 40 });
  expect(parts.length).toBe(1);
  tell(0, 'progress', { length: 72 });
  expect(parts.map(({ request }) => request.part)).toEqual([
    [0, 2],
    [1, 2],
  ]);
  tell(1, 'progress', { length: 72 });
  tell(1, 'progress', { length: 69 });
  tell(0, 'done', { length: 70 });
  tell(1, 'done', { length: 69 });
  expect(heard.map(([kind, length]) => [kind, length])).toEqual([
    ['progress', undefined],
    ['progress', 72],
    ['progress', 69],
    ['done', 69],
  ]);
});

test('a solution is the shortest only once every part has ruled out shorter ones', () => {
  const { heard, cancelled, tell } = team(true);
  tell(0, 'progress', { length: 20 });
  tell(0, 'progress', { atLeast: 18 });
  tell(1, 'progress', { atLeast: 17 });
  tell(0, 'done', { length: 18, optimal: true });
  expect(heard.at(-1)).toEqual(['progress', 18, false, 17]);
  tell(1, 'progress', { atLeast: 18 });
  expect(heard.at(-1).slice(0, 3)).toEqual(['done', 18, true]);
  expect(cancelled).toEqual(['solve-part-1']);
});

test('the part that is behind may still find a shorter one', () => {
  const { heard, tell } = team(true);
  tell(0, 'progress', { length: 20 });
  tell(0, 'done', { length: 18, optimal: true });
  tell(1, 'done', { length: 17, optimal: true });
  expect(heard.at(-1).slice(0, 3)).toEqual(['done', 17, true]);
});

test('a helper that fails ends a proof, but not a shortening', () => {
  for (const [prove, last] of [
    [true, 'failed'],
    [false, 'done'],
  ]) {
    const { parts, heard, tell } = team(prove);
    tell(0, 'progress', { length: 20 });
    parts[1].hear({ kind: 'failed' });
    tell(0, 'done', { length: 19 });
    expect(heard.filter(([kind]) => kind !== 'progress').map(([kind]) => kind)).toEqual([last]);
  }
});

test('cancelling ends every part, and is told once', () => {
  const { own, cancelled, heard, tell } = team(false);
  tell(0, 'progress', { length: 45 });
  own.cancel();
  own.cancel();
  expect([cancelled, heard.map(([kind]) => kind)]).toEqual([
    ['solve', 'solve-part-1'],
    ['progress', 'cancelled'],
  ]);
});
