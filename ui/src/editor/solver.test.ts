import { expect, test } from 'vitest';

import { Solver } from './solver.svelte';

function setUp() {
  const jobs = [];
  const backend = { startSolve: async (_, hear) => jobs.push(hear), cancelSolve: async () => {} };
  return { solver: new Solver(backend), jobs };
}

const found = (kind, length, optimal = false) => ({ kind, solution: { length, optimal } });

test('a late answer never overwrites a newer one', async () => {
  const { solver, jobs } = setUp();
  await solver.start({});
  await solver.start({});
  jobs[1](found('done', 19));
  jobs[0](found('done', 5));
  expect(solver.solution.length).toBe(19);

  await solver.start({});
  await solver.reset();
  jobs[2](found('done', 7));
  expect(solver.solution).toBeNull();
});

test('shortening shows only what is shorter, and stopping keeps it', async () => {
  const { solver, jobs } = setUp();
  await solver.start({});
  jobs[0](found('done', 19));
  await solver.start({ keepShortening: true });
  jobs[1](found('improved', 20));
  expect(solver.solution.length).toBe(19);
  jobs[1](found('improved', 18));
  await solver.stop();
  jobs[1]({ kind: 'cancelled' });
  expect([solver.solution.length, solver.activity]).toEqual([18, 'idle']);
});

test('a fault takes the place of the solution before', async () => {
  const { solver, jobs } = setUp();
  await solver.start({});
  jobs[0](found('done', 19));
  await solver.start({});
  jobs[1]({ kind: 'failed', problem: { code: 'centres' } });
  await solver.answered;
  expect([solver.solution, solver.problem.code]).toEqual([null, 'centres']);
});
