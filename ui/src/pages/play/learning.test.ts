import { afterEach, expect, test } from 'vitest';

import { message } from '../../backend';
import { settings } from '../../state/settings.svelte';
import { TestScene } from '../../testing/scene';
import { cubeAfter, savedBy, stepsFrom, TestServices } from '../../testing/services';
import { movesOf } from './coach';
import { Play } from './play.svelte';
import { streakOf } from '../shared/streaks';

const course = { method: 'beginner', first: 'white', twoLook: false };
const words = (text) => message('verbatim', { text });
const SCRAMBLE = "F' R2 U' U";

/** Its second step starts by undoing its first, so it passes through one cube twice. */
function directions() {
  const step = (from, to, algorithm = null) => ({ from, to, algorithm });
  const stages = [
    { title: words('One'), steps: [step(0, 1), step(1, 3, words('Trick'))] },
    { title: words('Skipped'), steps: [] },
    { title: words('Two'), steps: [step(3, 4)] },
  ];
  const marks = [0, 1, 2, 3].map((at) => ({ stickers: [at], places: [] }));
  return { steps: stepsFrom(cubeAfter(SCRAMBLE), "U' U R2 F"), lesson: { course, stages, marks } };
}

function setUp() {
  const host = new TestServices({
    teach: async () => directions(),
    setUpDrill: () => host.services.backend.setUp({ kind: 'random', puzzle: '3x3' }),
  });
  host.scrambles = [SCRAMBLE];
  const { backend } = host.services;
  const { playMoves } = backend;
  const stagesOf = (colours) => Number(colours.join() === cubeAfter("F'").join());
  backend.playMoves = async (colours, text, learning) => {
    const played = await playMoves(colours, text);
    const [before, after] = [colours, played.steps.at(-1).after].map(stagesOf);
    const best = Math.max(before, learning?.reached?.stages ?? 0);
    const progress = learning && {
      reached: { stages: Math.max(best, after), movesSince: 0 },
      finished: after > best ? words('One') : null,
      isAtGoal: after === learning.goal,
    };
    return { ...played, progress };
  };
  const stage = new TestScene();
  const page = new Play(host.services, stage.scene);
  const turn = (notation) => (
    stage.scene.send({ kind: 'move', notation, timeMs: 0 }),
    host.settled()
  );
  const hinted = () => page.cubes.hint && movesOf(page.cubes.hint).map((move) => move.notation);
  return { host, stage, page, turn, hinted };
}

afterEach(() => void Object.assign(settings, { teaches: false, streaks: {} }));

test('a hint tells the piece, why and the moves, and stays up while they are made', async () => {
  const { page, stage, turn, hinted } = setUp();
  await page.chooseWay(course);
  await page.scramble();
  for (const tells of ['piece', 'why', 'moves', 'moves']) {
    await page.hint();
    stage.wait(100);
    const { pointed, marks } = stage.scene.turning;
    expect([page.cubes.hint.tells, Boolean(pointed), marks.stickers]).toEqual([
      tells,
      tells === 'moves',
      [0],
    ]);
  }
  await page.takeHint(0);
  expect(hinted()).toBeNull();
  for (let asked = 0; asked < 3; asked++) await page.hint();
  for (const [move, left] of [
    ['U', ['R2']],
    ["R'", ["R'"]],
    ["R'", null],
  ]) {
    await turn(move);
    expect(hinted()).toEqual(left);
  }
});

test('a lesson opens with how to hold the cube, and each stage with its goal, going on and going back', async () => {
  const { page } = setUp();
  const { steps, lesson } = directions();
  await page.takeSolution(steps, 0, lesson);
  const place = () =>
    page.cubes.isOrienting
      ? 'holding'
      : `${page.cubes.position.route.done}${page.playback.opening ? ' goal' : ''}`;
  const places = ['holding', '0 goal', '0', '1', '2', '3 goal', '3', '4'];
  for (const [by, expected] of [
    [1, places],
    [-1, [...places].reverse()],
  ]) {
    const seen = [place()];
    while (seen.length < places.length) seen.push((await page.playback.step(by), place()));
    expect(seen).toEqual(expected);
  }
});

test('keys go on through a cube that comes twice, and a copy has its stages', async () => {
  const { host, page, turn } = setUp();
  const { steps, lesson } = directions();
  await page.takeSolution(steps, 0, lesson);
  for (const move of ["U'", 'U']) await turn(move);
  expect(page.cubes.position.route.done).toBe(2);
  await page.playback.seek(4);
  await page.copyMoves();
  expect(host.clipboard).toBe("U' U R2 // One: Trick\nF // Two");
});

test('a finished stage is noticed, but not again when an algorithm has put it back', async () => {
  const { host, page, turn } = setUp();
  await page.chooseWay(course);
  await page.scramble();
  await turn('R2');
  expect(host.notice).toBe('One: done!');
  for (const move of ['L', "L'"]) await turn(move);
  expect(host.notice).toBeUndefined();
});

test('a cube of a drill counts once, and help ends a streak but not what is learnt', async () => {
  const { page, turn } = setUp();
  const solve = async (withHint) => {
    await page.startDrill({ code: 'case', course, stagesAfter: 1 });
    if (withHint) await page.hint();
    await turn('R2');
    await page.undo();
    await turn('R2');
    return streakOf('case');
  };
  const streaks = [];
  for (const withHint of [false, true, false, false, false, true])
    streaks.push(await solve(withHint));
  expect(streaks).toEqual([1, 0, 1, 2, 3, 3]);
});

test.each([
  ['had a hint', ({ page }) => page.hint(), 0],
  ['has counted', ({ page, turn }) => turn('R2').then(() => page.undo()), 1],
  ['is untouched', () => {}, 1],
])('after a restart, a cube of a drill that %s counts as before', async (_, before, streak) => {
  const rig = setUp();
  await rig.page.startDrill({ code: 'case', course, stagesAfter: 1 });
  await before(rig);
  const { page, turn } = setUp();
  await page.restore(savedBy(rig.page));
  await turn('R2');
  expect([page.cubes.position.drill.isFinished, streakOf('case')]).toEqual([true, streak]);
});

test('a drill that is stopped gives no time for the rest of its cube', async () => {
  const { page } = setUp();
  await page.startDrill({ code: 'case', course, stagesAfter: 1 });
  await page.stopDrill();
  expect(page.cubes.position.time).toBeNull();
});
