import { expect, test, vi } from 'vitest';

import { cubeAfter, solutionOf, TestServices } from '../backend/testing';
import { Editor } from './editor.svelte';

vi.stubGlobal('requestAnimationFrame', () => {});

function setUp(overrides = {}) {
  const host = new TestServices(overrides);
  const editor = new Editor(host.services);
  const load = (text) => {
    editor.text = text;
    return editor.loadText();
  };
  const restarted = async () => {
    const again = new Editor(host.services);
    await again.restore(JSON.parse(JSON.stringify(editor.saved)));
    return again;
  };
  return { host, editor, load, restarted };
}

const place = ({ solver }) => [solver.solution?.notation, solver.answer?.marked];
const LONG = 'R U R2 R2 F';

test('each size keeps its solution, its proof and its mark, also across a restart', async () => {
  const { host, editor, load, restarted } = setUp();
  await load("R U2 F'");
  await editor.prove();
  host.searches.at(-1)({ kind: 'done', solution: { length: 3, optimal: true } });
  editor.solver.mark(2);
  await editor.setSize('2x2');
  await load('U R');
  editor.solver.mark(1);

  for (const each of [await restarted(), editor]) {
    expect(place(each)).toEqual(["R' U'", 1]);
    await each.setSize('3x3');
    expect([...place(each), each.solver.solution.optimal]).toEqual(["F U2 R'", 2, true]);
    await each.setSize('2x2');
    expect(place(each)).toEqual(["R' U'", 1]);
  }
});

test('a proof goes on while the other size is shown', async () => {
  const { host, editor, load } = setUp();
  await load(LONG);
  await editor.prove();
  host.cancelled.length = 0;
  await editor.setSize('2x2');
  await load('U R');
  host.searches.at(-1)({ kind: 'atLeast', length: 2 });
  await editor.setSize('3x3');
  expect([editor.solver.effort, editor.solver.atLeast, host.cancelled]).toEqual(['prove', 2, []]);
});

test('a shorter solution is offered beside a marked one, and the mark is never lost', async () => {
  const { host, editor, load, restarted } = setUp();
  await load(LONG);
  await editor.prove();
  editor.solver.mark(3);
  const marked = place(editor);
  const solution = solutionOf(cubeAfter(LONG), "F' U' R'", true);
  host.searches.at(-1)({ kind: 'done', solution });

  for (const each of [await restarted(), editor]) {
    expect(place(each)).toEqual(marked);
    each.solver.takeOther();
    expect([...place(each), each.solver.solution.optimal]).toEqual(["F' U' R'", null, true]);
    each.solver.takeOther();
    expect(place(each)).toEqual(marked);
  }
});

test('undo brings a mark back, and following starts there', async () => {
  const { editor, load, restarted } = setUp();
  await load("R U2 F'");
  editor.solver.mark(1);
  await editor.clear();
  await editor.randomise();
  await editor.randomise();
  for (const each of [await restarted(), editor]) {
    for (let step = 0; step < 3; step++) await each.undo();
    const follow = vi.fn();
    await each.follow({ follow });
    expect(follow).toHaveBeenCalledWith(solutionOf(cubeAfter("R U2 F'"), "F U2 R'").steps, 1);
  }
});

test('a solution that is followed straight after an undo is that of the cube undone to', async () => {
  const { editor } = setUp();
  await editor.randomise();
  const first = editor.draft.colours;
  await editor.randomise();
  const follow = vi.fn();
  editor.undo();
  await editor.follow({ follow });
  const [steps] = follow.mock.calls[0];
  expect([steps[0].before, steps.at(-1).solved]).toEqual([first, true]);
});

test('inferred faces are not solved, copied or followed until they are confirmed', async () => {
  const cube = cubeAfter('U R', '2x2');
  const review = async (entered) => ({
    colours: cube,
    problem: null,
    needsConfirming: entered.includes(null),
  });
  const { host, editor, load } = setUp({ review });
  await editor.setSize('2x2');
  await load('U R');
  await editor.open('2x2', [null, ...cube.slice(1)]);
  const follow = vi.fn();
  await Promise.all([editor.solve(), editor.copyMoves(), editor.follow({ follow })]);
  expect([editor.solver.solution, host.clipboard, follow.mock.calls]).toEqual([null, '', []]);

  await Promise.all([editor.confirm(), editor.confirm()]);
  expect(editor.solver.solution.notation).toBe("R' U'");
  await editor.undo();
  expect([editor.solver.solution, editor.draft.needsConfirming]).toEqual([null, true]);
});

test('a repair is made once, and leaves inferred stickers inferred', async () => {
  const cube = cubeAfter('R');
  const slipped = [null, 'blue', ...cube.slice(2)];
  const review = async (entered) => ({
    colours: [cube[0], ...entered.slice(1)],
    problem: entered[1] === 'blue' ? { repairs: [{ colours: cube }] } : null,
  });
  const { editor, load } = setUp({ review });
  await load('R');
  await editor.open('3x3', slipped);
  const [repair] = editor.draft.problem.repairs;
  await Promise.all([editor.repair(repair), editor.repair(repair)]);
  expect([editor.draft.isInferred(0), editor.solver.solution.notation]).toEqual([true, "R'"]);
  await editor.undo();
  expect(editor.draft.entered).toEqual(slipped);
});

test('the centres that follow a new one are those of no face that was entered before it', async () => {
  const followHold = vi.fn(async (colours) => colours);
  const { editor } = setUp({ followHold });
  editor.brush = 'red';
  for (const sticker of [18, 49, 22]) await editor.paint(sticker, false);
  expect(followHold.mock.calls.map(([, chosen]) => chosen)).toEqual([
    [22, 49],
    [22, 49],
  ]);
  await editor.clear();
  await editor.paint(9, false);
  await editor.paint(22, false);
  expect(followHold.mock.lastCall[1]).toEqual([22]);
});
