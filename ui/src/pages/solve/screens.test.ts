import { expect, test, vi } from 'vitest';

import { cubeAfter, savedBy, solutionOf, solved, TestServices } from '../../testing/services';
import { Solve } from './solve.svelte';

vi.stubGlobal('requestAnimationFrame', () => {});

const SCRAMBLE = 'U R2 F R2 R2';

async function setUp() {
  const host = new TestServices();
  const page = new Solve(host.services);
  const links = { open: () => page };
  const restarted = async (change = (saved) => saved) => {
    const again = new Solve(host.services);
    await again.restore({ solve: change(savedBy(page).solve) });
    return again;
  };
  const load = (text) => ((host.clipboard = text), page.paste());
  const follow = async (steps) => {
    await page.answers.follow(links);
    await host.settled();
    for (let step = 0; step <= steps; step++) await page.following.playback.step(1);
  };
  return { host, page, links, restarted, load, follow };
}

test('Back goes through the screens that were seen, also after a restart', async () => {
  const { host, page, restarted, load, follow } = await setUp();
  page.begin('tap');
  await host.settled();
  await load(SCRAMBLE);
  await follow(2);
  for (const each of [await restarted(), page]) {
    const seen = [each.trail.shown];
    while (each.backSteps.length > 0) seen.push((each.backSteps.at(-1)(), each.trail.shown));
    expect(seen).toEqual(['follow', 'answer', 'enter', 'choose']);
    await each.goOn();
    const { route, cubes } = each.following;
    expect([each.trail.screens, route.done, cubes.isOrienting, cubes.next]).toEqual([
      ['choose', 'answer', 'follow'],
      2,
      true,
      null,
    ]);
    expect(cubes.position.cube.colours).toEqual(cubeAfter('U R2 F'));
  }
});

test('a document without screens opens on its cube', async () => {
  const { page, restarted, load } = await setUp();
  const shown = async () =>
    (await restarted((saved) => ({ ...saved, screens: undefined }))).trail.shown;
  expect(await shown()).toBe('choose');
  await page.entering.type('red');
  expect([page.trail.shown, await shown()]).toEqual(['enter', 'enter']);
  await load(SCRAMBLE);
  expect(await shown()).toBe('answer');
});

test('tapping goes on with half a cube, and after a whole one starts another that can be undone', async () => {
  const { host, page, load } = await setUp();
  const tapIn = async () => (page.trail.open('choose'), page.begin('tap'), host.settled());
  await page.entering.type('red');
  await tapIn();
  expect([page.trail.shown, page.draft.isUntouched]).toEqual(['enter', false]);
  await load(SCRAMBLE);
  await tapIn();
  expect([page.trail.shown, page.draft.isUntouched]).toEqual(['enter', true]);
  await page.undo();
  expect(page.colours).toEqual(cubeAfter(SCRAMBLE));
});

test('an answer gives way to the stickers when its cube is undone, and a cube to re-enter opens on them', async () => {
  const { page, load } = await setUp();
  await load(SCRAMBLE);
  await page.undo();
  expect(page.trail.shown).toBe('enter');
  await page.reEnter(cubeAfter(SCRAMBLE));
  expect([page.trail.shown, page.colours]).toEqual(['enter', cubeAfter(SCRAMBLE)]);
});

test('a proof that ends while a solution is followed does not take its place', async () => {
  const { host, page, load, follow } = await setUp();
  await load(SCRAMBLE);
  await page.answers.prove();
  await follow(1);
  page.answers.notePlace(page.following.route);
  host.jobs.at(-1).hear(solved('done', solutionOf(cubeAfter(SCRAMBLE), "F' R2 U'", true)));
  const { answer, other } = page.answers.solver;
  expect([answer.solution.length, answer.marked, other.solution.length]).toEqual([5, 1, 3]);
});

test('while following, only the key of the next move turns the cube, and undo stays on the route', async () => {
  const { host, page, load, follow } = await setUp();
  await load('U F');
  await follow(0);
  for (const notation of ['D', "F'"])
    page.following.scene.send({ kind: 'move', notation, timeMs: 0 });
  await host.settled();
  expect(page.following.cubes.position.cube.colours).toEqual(cubeAfter('U'));
  for (let step = 0; step < 3; step++) await page.undo();
  expect([page.isFollowing, page.following.route.done, page.colours]).toEqual([
    true,
    0,
    cubeAfter('U F'),
  ]);
});
