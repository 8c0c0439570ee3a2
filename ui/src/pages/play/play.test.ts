import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

import { cubeAfter, savedBy, solutionOf, solved, TestServices } from '../../testing/services';
import { TestScene } from '../../testing/scene';
import { say } from '../../words';
import { Play } from './play.svelte';

function setUp() {
  const [host, stage] = [new TestServices(), new TestScene()];
  const page = new Play(host.services, stage.scene);
  const ask = (notation, timeMs = 0) => stage.scene.send({ kind: 'move', notation, timeMs });
  const turn = (notation, timeMs) => (ask(notation, timeMs), host.settled());
  const type = (text, timeMs = 0) => {
    page.field.text = text;
    return page.applyText(timeMs);
  };
  const restarted = async () => {
    const again = new Play(host.services, new TestScene().scene);
    await again.restore(savedBy(page));
    return again;
  };
  const copied = async (rig = page) => (await rig.copyMoves(), host.clipboard);
  return { host, stage, page, ask, turn, type, restarted, copied };
}

const timeOf = ({ cubes }) => cubes.position.time;

test('after any run of actions and failures, the picture comes to rest on the state', async () => {
  const swipe = (axis, layer, turns, notation) => (rig) => {
    rig.stage.scene.send({
      kind: 'drag',
      layerTurn: { axis, order: 4, layers: [layer + 1], turns: 0.4 },
    });
    rig.stage.scene.send({ kind: 'release', turns });
    if (notation) rig.ask(notation);
  };
  const refuse = ({ host }) =>
    vi.spyOn(host.services.backend, 'playMoves').mockRejectedValueOnce(new Error('No answer.'));
  const actions = {
    swipeR: swipe(0, 1, 1, 'R'),
    swipeM: swipe(0, 0, -1, 'M'),
    swipeBack: swipe(1, 1, 0),
    key: ({ ask }) => ask("U'"),
    typeShort: ({ type }) => void type('F U2'),
    typeLong: ({ type }) => void type('(R U)105'),
    typeNonsense: ({ type }) => void type('Q'),
    refuse,
    small: ({ page }) => void page.setPuzzle('2x2'),
    large: ({ page }) => void page.setPuzzle('3x3'),
    next: ({ page }) => void page.playback.step(1),
    back: ({ page }) => void page.playback.step(-1),
    answers: ({ host }) => host.settled(),
    frames: ({ stage }) => stage.wait(48),
  };
  for (const name of ['undo', 'redo', 'scramble', 'reset', 'solve', 'hint', 'stopGuiding'])
    actions[name] = ({ page }) => void page[name]();

  const runs = fc.array(fc.constantFrom(...Object.keys(actions)), { maxLength: 25, puzzle: 'max' });
  const property = fc.asyncProperty(runs, async (names) => {
    const rig = setUp();
    for (const name of names) await actions[name](rig);
    await rig.host.settled();
    rig.stage.wait(6000);
    const { colours, layerTurn, layout } = rig.stage.scene.turning;
    expect([colours, layerTurn]).toEqual([rig.page.cube.colours, null]);
    expect(layout).toBe(rig.page.cubes.layout);
  });
  const examples = [[['typeLong', 'undo']], [['refuse', 'swipeR']], [['small', 'swipeM']]];
  await fc.assert(property, { seed: 1, numRuns: 400, examples });
}, 60_000);

test('each puzzle keeps its cube, its moves and its timer, also across a restart', async () => {
  const { page, turn, restarted, copied } = setUp();
  await page.scramble();
  await turn('U', 1000);
  await turn('R', 3500);
  const before = page.cube;
  await page.setPuzzle('2x2');
  // More steps than are remembered.
  for (let move = 0; move < 1001; move++) await turn('F');

  for (const each of [await restarted(), page]) {
    await each.setPuzzle('3x3');
    expect([each.cube, await copied(each)]).toEqual([before, 'U R']);
    expect(timeOf(each)).toEqual({ milliseconds: 2500, turns: 2 });
    await each.setPuzzle('2x2');
    expect(each.cube.colours).toEqual(cubeAfter('F', '2x2'));
  }
});

test('the timer goes by the events, through rotations, undo and typed moves', async () => {
  const { page, ask, turn, type } = setUp();
  await page.scramble();
  await turn('y', 10);
  await turn('y', 20);
  await page.undo();
  expect(timeOf(page)).toEqual({ milliseconds: 0, turns: 0 });
  // Rust answers all of these at one moment.
  ask("y'", 500);
  ask('F', 1000);
  await turn('D', 1700);
  await page.undo();
  expect([timeOf(page).turns, page.cubes.stopwatch.isRunning]).toEqual([1, true]);
  await type("U2 R'", 5321);
  expect(timeOf(page)).toEqual({ milliseconds: 4321, turns: 3 });
  expect([page.cubes.stopwatch.isRunning, page.isCelebrating]).toEqual([false, true]);

  await turn('R', 6000);
  expect(timeOf(page)).toBeNull();
  await type('U', 7000);
  expect(timeOf(page)).toEqual({ milliseconds: 0, turns: 0 });
});

test('a timer that was interrupted goes on from its latest turn', async () => {
  const { host, page, turn, restarted } = setUp();
  await page.scramble();
  await turn('F', 90_000);
  await turn('U2', 92_000);
  const again = await restarted();
  for (const [notation, timeMs] of [
    ['R', 50],
    ['R2', 350],
  ])
    again.scene.send({ kind: 'move', notation, timeMs });
  await host.settled();
  expect([again.cube.solved, timeOf(again)]).toEqual([true, { milliseconds: 2300, turns: 4 }]);
});

test('moves are held once, and refused past their limit', async () => {
  const { page, turn, type, copied } = setUp();
  const savedBytes = () => JSON.stringify(page.document).length;
  await type('(R U)50000');
  const once = savedBytes();
  for (let move = 0; move < 100; move++) await turn('F');
  expect(savedBytes() - once).toBeLessThan(100 * 650);

  await type('(R U)50000');
  expect(say(page.field.error)).toContain('the limit is 200,000');
  expect((await copied()).split(' ').length).toBe(100_100);

  for (let round = 0; round < 6; round++) {
    await page.reset();
    await type('(R U)50000');
  }
  expect(savedBytes()).toBeLessThan(5.1 * once);
  expect(savedBytes()).toBeGreaterThan(4.9 * once);
}, 60_000);

test('a half turn of a solution may be made as two quarter turns, either way', async () => {
  const { steps } = solutionOf(cubeAfter('U R2'), "R2 U'");
  for (const quarter of ['R', "R'"]) {
    const { host, page, turn, restarted } = setUp();
    await page.takeSolution(steps, 0);
    await turn(quarter);
    for (const each of [page, await restarted()])
      expect([each.cubes.position.route.done, each.cubes.next.notation]).toEqual([0, quarter]);
    await turn(quarter);
    expect([page.cubes.next.notation, host.notice]).toEqual(["U'", undefined]);
    await turn('F');
    expect([page.cubes.next, host.notice]).toEqual([null, expect.stringContaining('left')]);
  }
});

test('following can start part of the way along', async () => {
  const { page, copied } = setUp();
  await page.takeSolution(solutionOf(cubeAfter('U R2 F'), "F' R2 U'").steps, 2);
  expect([page.cube.colours, await copied()]).toEqual([cubeAfter('U'), "F' R2"]);
});

test('a solution that is started again keeps its place, unless another is asked for', async () => {
  const { page, restarted } = setUp();
  const { steps } = solutionOf(cubeAfter('U R2 F'), "F' R2 U'");
  await page.takeSolution(steps, null);
  await page.playback.seek(1);
  await page.setPuzzle('2x2');
  for (const each of [await restarted(), page]) {
    const done = () => each.cubes.position.route.done;
    await each.takeSolution(structuredClone(steps), null);
    expect([each.cube.puzzle, done()]).toEqual(['3x3', 1]);
    await each.takeSolution(steps, 0);
    expect(done()).toBe(0);
    await each.playback.seek(3);
    await each.takeSolution(steps, null);
    expect(done()).toBe(0);
  }
});

test('a jump along a solution, or to another, is offered to undo in one step', async () => {
  const { page } = setUp();
  const { cubes, playback } = page;
  const { steps } = solutionOf(cubeAfter('U R2 F D L'), "L' D' F' R2 U'");
  await page.takeSolution(steps, null);
  await playback.seek(1);
  const place = cubes.position;
  const startAnother = () => page.takeSolution(solutionOf(cubeAfter('U'), "U'").steps, null);
  for (const jump of [() => playback.seek(4), startAnother]) {
    expect(cubes.hasJumped).toBe(false);
    await jump();
    expect(cubes.hasJumped).toBe(true);
    await page.undo();
    expect(cubes.position).toBe(place);
  }
});

/** Makes these moves by hand, a second apart. */
async function solveByHand(host, page, moves) {
  for (const [at, notation] of moves.split(' ').entries()) {
    page.scene.send({ kind: 'move', notation, timeMs: 1000 * (at + 1) });
    await host.settled();
  }
  expect(page.cube.solved).toBe(true);
  await host.services.solveLog.flush();
}

const undoAll = async (page) => {
  while (page.cubes.position.time?.turns !== 0) await page.undo();
};

test.each([
  ['a hint', ({ page }) => page.hint()],
  ['a hint that is taken', ({ page }) => page.hint().then(() => page.takeHint(0))],
  ['a solution', ({ page }) => page.solve()],
  ['a look on Solve', ({ page }) => page.openInSolve({ open: () => ({}) })],
  ['typed moves', ({ type }) => type('F U2')],
])('a solve with %s gives no time, even after an undo and a restart', async (_, help) => {
  const rig = setUp();
  const { host, page } = rig;
  await page.scramble();
  await help(rig);
  await undoAll(page);
  for (const each of [await rig.restarted(), page]) await solveByHand(host, each, "F U2 R'");
  expect(host.keptSolves).toEqual([]);

  await rig.type("R' U'");
  await solveByHand(host, page, 'U R');
  expect(host.keptSolves.map(({ timing }) => timing.milliseconds)).toEqual([1000]);
});

test('a solve gives one time, however often it is undone and finished', async () => {
  const { host, page, restarted } = setUp();
  await page.scramble();
  await solveByHand(host, page, "F U2 R'");
  await page.undo();
  for (const each of [await restarted(), page]) await solveByHand(host, each, "R'");
  expect(host.keptSolves.map(({ timing }) => timing.milliseconds)).toEqual([2000]);
});

test('a hint that is taken twice at once is one move', async () => {
  const { page, copied } = setUp();
  await page.scramble();
  await page.hint();
  await Promise.all([page.takeHint(0), page.takeHint(0)]);
  expect(await copied()).toBe('F');
});

test('a key for a layer that the cube lacks says so, and spares the keys beside it', async () => {
  const { host, page, ask, turn, copied } = setUp();
  await page.setPuzzle('2x2');
  ask('R');
  ask('M');
  await turn('U');
  expect([host.notice, await copied()]).toEqual(['A 2x2 has no layer for M to turn.', 'R U']);
});

test('on a large cube the keys turn the chosen layer', async () => {
  const { host, page, restarted, copied } = setUp();
  const press = async (keys, altKey = false) => {
    for (const key of keys) page.handleKey({ key, code: '', altKey, timeStamp: 0 });
    await host.settled();
  };
  await page.setPuzzle('4x4');
  await press('r]]ux[f');
  await press(']');
  await press('d', true);
  expect(await copied(await restarted())).toBe('R 2U x F Dw');

  await page.setPuzzle('3x3');
  await press('r');
  expect(await copied()).toBe('R');
});

test('a hint on a large cube tells of its tables, can be cancelled, and takes the first solution', async () => {
  const { host, page } = setUp();
  const jobs = [];
  host.services.backend.startJob = async (_, hear) => void jobs.push(hear);
  await page.setPuzzle('4x4');
  await page.take(cubeAfter('Rw', '4x4'));
  const cancelled = page.hint();
  await vi.waitFor(() => expect(jobs.length).toBe(1));
  jobs[0]({ kind: 'progress', report: { solution: null, building: 40 } });
  expect(host.notice).toContain('40%');
  jobs[0]({ kind: 'cancelled' });
  await cancelled;
  expect(page.cubes.hint).toBeNull();

  const hinted = page.hint();
  await vi.waitFor(() => expect(jobs.length).toBe(2));
  jobs[1](solved('progress', solutionOf(cubeAfter('Rw', '4x4'), "Rw'")));
  await hinted;
  expect([page.cubes.next.notation, host.cancelled.length]).toEqual(["Rw'", 1]);
});
