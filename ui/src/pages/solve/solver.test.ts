import { expect, test } from 'vitest';

import { solved } from '../../testing/services';
import { Solver } from './solver.svelte';

function setUp() {
  const jobs = [];
  const backend = { startJob: async (_, hear) => jobs.push(hear), cancelJob: async () => {} };
  return { solver: new Solver(backend, false), jobs };
}

const found = (kind, length, optimal = false) => solved(kind, { length, optimal, steps: [] });
let cubes = 0;
const anotherCube = () => ({ puzzle: '3x3', colours: Array(++cubes).fill('red') });

test('a late answer never overwrites a newer one', async () => {
  const { solver, jobs } = setUp();
  await solver.solve(anotherCube());
  await solver.solve(anotherCube());
  jobs[1](found('done', 19));
  jobs[0](found('done', 5));
  expect(solver.solution.length).toBe(19);

  await solver.solve(anotherCube());
  await solver.clear();
  jobs.at(-1)(found('done', 7));
  expect(solver.solution).toBeNull();
});

test('shortening shows only what is shorter, and stopping keeps it', async () => {
  const { solver, jobs } = setUp();
  await solver.solve(anotherCube());
  jobs[0](found('done', 19));
  await solver.prove();
  jobs.at(-1)(found('progress', 20));
  expect(solver.solution.length).toBe(19);
  jobs.at(-1)(found('progress', 18));
  await solver.stop();
  jobs.at(-1)({ kind: 'cancelled' });
  expect([solver.solution.length, solver.effort]).toEqual([18, null]);
});

test('a fault takes the place of the solution before', async () => {
  const { solver, jobs } = setUp();
  await solver.solve(anotherCube());
  jobs[0](found('done', 19));
  await solver.solve(anotherCube());
  jobs.at(-1)({ kind: 'failed', problem: { code: 'centres' } });
  await solver.answered;
  expect([solver.solution, solver.problem.code]).toEqual([null, 'centres']);
});

test('a first answer shortens by itself until the user takes it', async () => {
  const { solver, jobs } = setUp();
  await solver.solve(anotherCube());
  jobs[0](found('progress', 20));
  jobs[0](found('progress', 19));
  await solver.settle();
  jobs[0](found('progress', 18));
  expect([solver.solution.length, solver.effort]).toEqual([19, null]);
});

test('a proof ends once it has ruled out all that is shorter than the solution at hand', async () => {
  const { solver, jobs } = setUp();
  await solver.solve(anotherCube());
  jobs[0](found('done', 18));
  await solver.prove();
  jobs[1](solved('progress', null, 17));
  expect([solver.solution.optimal, solver.effort]).toEqual([false, 'prove']);
  jobs[1](solved('progress', null, 18));
  expect([solver.solution.optimal, solver.effort]).toEqual([true, null]);
});

test('the answer before goes while tables are built, and nobody waits for them', async () => {
  const { solver, jobs } = setUp();
  await solver.solve(anotherCube());
  jobs[0](found('done', 19));
  await solver.solve(anotherCube());
  jobs[1]({ kind: 'progress', report: { solution: null, atLeast: 0, building: 30 } });
  await solver.settle();
  expect([solver.solution, solver.building, solver.effort]).toEqual([null, 30, 'first']);
  jobs[1](found('progress', 45));
  expect([solver.solution.length, solver.building, solver.effort]).toEqual([45, null, 'shorten']);
});
