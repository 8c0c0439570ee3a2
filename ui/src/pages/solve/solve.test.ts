import { expect, test, vi } from 'vitest';

import { cubeAfter, savedBy, solutionOf, solved, TestServices } from '../../testing/services';
import { Solve } from './solve.svelte';

vi.stubGlobal('requestAnimationFrame', () => {});

function setUp(overrides = {}) {
  const host = new TestServices(overrides);
  const page = new Solve(host.services);
  const load = (text) => {
    page.loading.field.text = text;
    return page.loading.loadText();
  };
  const restarted = async () => {
    const again = new Solve(host.services);
    await again.restore(savedBy(page));
    return again;
  };
  return { host, page, load, restarted };
}

const place = ({ answers: { solver } }) => [solver.solution?.notation, solver.answer?.marked];
const LONG = 'R U R2 R2 F';

test('each puzzle keeps its solution, its proof and its mark, also across a restart', async () => {
  const { host, page, load, restarted } = setUp();
  await load("R U2 F'");
  await page.answers.prove();
  host.jobs.at(-1).hear(solved('done', { length: 3, optimal: true }));
  page.answers.solver.mark(2);
  await page.entering.setPuzzle('2x2');
  await load('U R');
  page.answers.solver.mark(1);

  for (const each of [await restarted(), page]) {
    expect(place(each)).toEqual(["R' U'", 1]);
    await each.entering.setPuzzle('3x3');
    expect([...place(each), each.answers.solver.solution.optimal]).toEqual(["F U2 R'", 2, true]);
    await each.entering.setPuzzle('2x2');
    expect(place(each)).toEqual(["R' U'", 1]);
  }
});

test('a proof goes on while the other puzzle is shown', async () => {
  const { host, page, load } = setUp();
  await load(LONG);
  await page.answers.prove();
  const proof = host.jobs.at(-1);
  host.cancelled.length = 0;
  await page.entering.setPuzzle('2x2');
  await load('U R');
  proof.hear(solved('progress', null, 2));
  await page.entering.setPuzzle('3x3');
  expect([page.answers.solver.effort, page.answers.solver.atLeast, host.cancelled]).toEqual([
    'prove',
    2,
    [],
  ]);
});

test('a shorter solution is offered beside a marked one, and the mark is never lost', async () => {
  const { host, page, load, restarted } = setUp();
  await load(LONG);
  await page.answers.prove();
  page.answers.solver.mark(3);
  const marked = place(page);
  const solution = solutionOf(cubeAfter(LONG), "F' U' R'", true);
  host.jobs.at(-1).hear(solved('done', solution));

  for (const each of [await restarted(), page]) {
    expect(place(each)).toEqual(marked);
    each.answers.solver.takeOther();
    expect([...place(each), each.answers.solver.solution.optimal]).toEqual([
      "F' U' R'",
      null,
      true,
    ]);
    each.answers.solver.takeOther();
    expect(place(each)).toEqual(marked);
  }
});

test('undo brings a mark back, and following starts there', async () => {
  const { page, load, restarted } = setUp();
  await load("R U2 F'");
  page.answers.solver.mark(1);
  await page.entering.clear();
  await page.loading.randomise();
  await page.loading.randomise();
  for (const each of [await restarted(), page]) {
    for (let step = 0; step < 3; step++) await each.undo();
    const follow = vi.fn();
    await each.answers.follow({ open: () => ({ takeSolution: follow }) });
    expect(follow).toHaveBeenCalledWith(solutionOf(cubeAfter("R U2 F'"), "F U2 R'").steps, 1);
  }
});

test('a solution that is followed straight after an undo is that of the cube undone to', async () => {
  const { page } = setUp();
  await page.loading.randomise();
  const first = page.draft.colours;
  await page.loading.randomise();
  const follow = vi.fn();
  page.undo();
  await page.answers.follow({ open: () => ({ takeSolution: follow }) });
  const [steps] = follow.mock.calls[0];
  expect([steps[0].before, steps.at(-1).solved]).toEqual([first, true]);
});

test('inferred faces are not solved, copied or followed until they are confirmed', async () => {
  const cube = cubeAfter('U R', '2x2');
  const review = async (entered) => ({
    entered,
    colours: cube,
    problem: null,
    needsConfirming: entered.includes(null),
  });
  const { host, page, load } = setUp({ review });
  await page.entering.setPuzzle('2x2');
  await load('U R');
  await page.take([null, ...cube.slice(1)]);
  const follow = vi.fn();
  await Promise.all([
    page.entering.solve(),
    page.copyMoves(),
    page.answers.follow({ open: () => ({ takeSolution: follow }) }),
  ]);
  expect([page.answers.solver.solution, host.clipboard, follow.mock.calls]).toEqual([null, '', []]);

  await Promise.all([page.entering.confirm(), page.entering.confirm()]);
  expect(page.answers.solver.solution.notation).toBe("R' U'");
  await page.undo();
  expect([page.answers.solver.solution, page.draft.needsConfirming]).toEqual([null, true]);
});

test('inferred faces that are refused become blanks, until that is undone', async () => {
  const cube = cubeAfter('U R', '2x2');
  const review = async (entered) => ({
    entered,
    colours: entered.map((colour, at) => colour ?? cube[at]),
    problem: null,
    needsConfirming: entered.includes(null),
  });
  const { page, load } = setUp({ review });
  const { draft } = page;
  await page.entering.setPuzzle('2x2');
  await load('U R');
  await page.take([null, null, null, null, ...cube.slice(4)]);
  await page.entering.refuseInference();
  expect([draft.needsConfirming, draft.blanks, draft.cursor]).toEqual([false, 4, 0]);
  await page.undo();
  expect([draft.needsConfirming, draft.blanks]).toEqual([true, 0]);
  await page.redo();
  for (const [at, colour] of cube.slice(0, 4).entries()) {
    expect([draft.needsConfirming, draft.cursor, page.answers.solver.solution]).toEqual([
      false,
      at,
      null,
    ]);
    await page.entering.fill(colour);
  }
  expect([draft.entered, page.answers.solver.solution.notation]).toEqual([cube, "R' U'"]);
});

test('a repair is made once, and leaves inferred stickers inferred', async () => {
  const cube = cubeAfter('R');
  const slipped = [null, 'blue', ...cube.slice(2)];
  const review = async (entered) => ({
    entered,
    colours: [cube[0], ...entered.slice(1)],
    problem: entered[1] === 'blue' ? { repairs: [{ colours: cube }] } : null,
  });
  const { page, load } = setUp({ review });
  await load('R');
  await page.take(slipped);
  const [repair] = page.draft.problem.repairs;
  await Promise.all([page.entering.repair(repair), page.entering.repair(repair)]);
  expect([page.draft.isInferred(0), page.answers.solver.solution.notation]).toEqual([true, "R'"]);
  await page.undo();
  expect(page.draft.entered).toEqual(slipped);
});

test('the centres that follow a new one are those of no face that was entered before it', async () => {
  const { host, page } = setUp();
  const review = vi.spyOn(host.services.backend, 'review');
  const holds = () => review.mock.calls.map(([, chosen]) => chosen).filter(Boolean);
  page.entering.brush = 'red';
  for (const sticker of [18, 49, 22]) await page.entering.paint(sticker, false);
  expect(holds()).toEqual([
    [22, 49],
    [22, 49],
  ]);
  await page.entering.clear();
  await page.entering.paint(9, false);
  await page.entering.paint(22, false);
  expect(holds().at(-1)).toEqual([22]);
});

test('an action is one request, and a complete cube one job', async () => {
  const { host, page } = setUp();
  const asked = [];
  for (const [name, ask] of Object.entries(host.services.backend))
    host.services.backend[name] = (...values) => (asked.push(name), ask(...values));
  await page.entering.paint(22, false);
  expect(asked.splice(0)).toEqual(['review']);
  await page.loading.randomise();
  // The stand-in's `loadCube` calls its own `review`.
  expect(asked).toEqual(['loadCube', 'review', 'startJob']);
});
