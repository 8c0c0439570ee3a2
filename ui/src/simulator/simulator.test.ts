import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

import { cubeAfter, solutionOf, TestServices } from '../backend/testing';
import { TestScene } from '../scene/testing';
import { Simulator } from './simulator.svelte';

function setUp() {
  const [host, stage] = [new TestServices(), new TestScene()];
  const simulator = new Simulator(host.services, stage.scene);
  const ask = (notation, timeMs = 0) => stage.scene.send({ kind: 'move', notation, timeMs });
  const turn = (notation, timeMs) => (ask(notation, timeMs), host.settled());
  const type = (text, timeMs = 0) => {
    simulator.text = text;
    return simulator.applyText(timeMs);
  };
  const restarted = async () => {
    const again = new Simulator(host.services, new TestScene().scene);
    await again.restore(JSON.parse(JSON.stringify(simulator.saved)));
    return again;
  };
  const copied = async (page = simulator) => (await page.copyMoves(), host.clipboard);
  return { host, stage, simulator, ask, turn, type, restarted, copied };
}

const timeOf = ({ table }) => table.position.time;

test('after any run of actions and failures, the picture comes to rest on the state', async () => {
  const swipe = (axis, layer, quarters, notation) => (page) => {
    page.stage.scene.send({ kind: 'hold', twist: { axis, layers: [layer], quarters: 0.4 } });
    page.stage.scene.send({ kind: 'release', quarters });
    if (notation) page.ask(notation);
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
    small: ({ simulator }) => void simulator.setSize('2x2'),
    large: ({ simulator }) => void simulator.setSize('3x3'),
    next: ({ simulator }) => void simulator.playback.step(1),
    back: ({ simulator }) => void simulator.playback.step(-1),
    answers: ({ host }) => host.settled(),
    frames: ({ stage }) => stage.wait(48),
  };
  for (const name of ['undo', 'redo', 'scramble', 'reset', 'solve', 'hint', 'stopGuiding'])
    actions[name] = ({ simulator }) => void simulator[name]();

  const runs = fc.array(fc.constantFrom(...Object.keys(actions)), { maxLength: 25, size: 'max' });
  const property = fc.asyncProperty(runs, async (names) => {
    const page = setUp();
    for (const name of names) await actions[name](page);
    await page.host.settled();
    page.stage.wait(6000);
    const { colours, twist, layout } = page.stage.scene.turning;
    expect([colours, twist]).toEqual([page.simulator.cube.colours, null]);
    expect(layout).toBe(page.simulator.table.layout);
  });
  const examples = [[['typeLong', 'undo']], [['refuse', 'swipeR']], [['small', 'swipeM']]];
  await fc.assert(property, { seed: 1, numRuns: 400, examples });
}, 60_000);

test('each size keeps its cube, its moves and its timer, also across a restart', async () => {
  const { simulator, turn, restarted, copied } = setUp();
  await simulator.scramble();
  await turn('U', 1000);
  await turn('R', 3500);
  const before = simulator.cube;
  await simulator.setSize('2x2');
  // More steps than are remembered.
  for (let move = 0; move < 1001; move++) await turn('F');

  for (const each of [await restarted(), simulator]) {
    await each.setSize('3x3');
    expect([each.cube, await copied(each)]).toEqual([before, 'U R']);
    expect(timeOf(each)).toEqual({ milliseconds: 2500, turns: 2 });
    await each.setSize('2x2');
    expect(each.cube.colours).toEqual(cubeAfter('F', '2x2'));
  }
});

test('the timer goes by the events, through rotations, undo and typed moves', async () => {
  const { simulator, ask, turn, type } = setUp();
  await simulator.scramble();
  await turn('y', 10);
  await turn('y', 20);
  await simulator.undo();
  expect(timeOf(simulator)).toEqual({ milliseconds: 0, turns: 0 });
  // Rust answers all of these at one moment.
  ask("y'", 500);
  ask('F', 1000);
  await turn('D', 1700);
  await simulator.undo();
  expect([timeOf(simulator).turns, simulator.table.stopwatch.isRunning]).toEqual([1, true]);
  await type("U2 R'", 5321);
  expect(timeOf(simulator)).toEqual({ milliseconds: 4321, turns: 3 });
  expect([simulator.table.stopwatch.isRunning, simulator.isCelebrating]).toEqual([false, true]);

  await turn('R', 6000);
  expect(timeOf(simulator)).toBeNull();
  await type('U', 7000);
  expect(timeOf(simulator)).toEqual({ milliseconds: 0, turns: 0 });
});

test('a timer that was interrupted goes on from its latest turn', async () => {
  const { host, simulator, turn, restarted } = setUp();
  await simulator.scramble();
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
  const { host, simulator, turn, type, copied } = setUp();
  const savedBytes = () => JSON.stringify(simulator.saved).length;
  await type('(R U)50000');
  const once = savedBytes();
  for (let move = 0; move < 100; move++) await turn('F');
  expect(savedBytes() - once).toBeLessThan(100 * 250);

  await type('(R U)50000');
  expect(host.notice).toContain('the limit is 200,000');
  expect((await copied()).split(' ').length).toBe(100_100);

  for (let round = 0; round < 6; round++) {
    await simulator.reset();
    await type('(R U)50000');
  }
  expect(savedBytes()).toBeLessThan(5.1 * once);
  expect(savedBytes()).toBeGreaterThan(4.9 * once);
}, 60_000);

test('a half turn of a solution may be made as two quarter turns, either way', async () => {
  const { steps } = solutionOf(cubeAfter('U R2'), "R2 U'");
  for (const quarter of ['R', "R'"]) {
    const { host, simulator, turn, restarted } = setUp();
    await simulator.follow(steps, 0);
    await turn(quarter);
    for (const each of [simulator, await restarted()])
      expect([each.table.position.route.done, each.table.next.notation]).toEqual([0, quarter]);
    await turn(quarter);
    expect([simulator.table.next.notation, host.notice]).toEqual(["U'", undefined]);
    await turn('F');
    expect([simulator.table.next, host.notice]).toEqual([null, expect.stringContaining('left')]);
  }
});

test('following can start part of the way along', async () => {
  const { simulator, copied } = setUp();
  await simulator.follow(solutionOf(cubeAfter('U R2 F'), "F' R2 U'").steps, 2);
  expect([simulator.cube.colours, await copied()]).toEqual([cubeAfter('U'), "F' R2"]);
});

test('a hint that is taken twice at once is one move', async () => {
  const { simulator, copied } = setUp();
  await simulator.scramble();
  await simulator.hint();
  await Promise.all([simulator.takeHint(0), simulator.takeHint(0)]);
  expect(await copied()).toBe('F');
});

test('a key for a layer that the cube lacks says so, and spares the keys beside it', async () => {
  const { host, simulator, ask, turn, copied } = setUp();
  await simulator.setSize('2x2');
  ask('R');
  ask('M');
  await turn('U');
  expect([host.notice, await copied()]).toEqual(['A 2x2 has no layer for M to turn.', 'R U']);
});
