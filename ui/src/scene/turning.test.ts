import { expect, test } from 'vitest';

import { TestScene } from '../testing/scene';

const R = { axis: 0, layers: [2], turns: 1, order: 4 };
const turn = (from, motion = R) => ({
  kind: 'animate',
  turns: [{ motion, before: [from], after: [from + 1] }],
  colours: [from + 1],
  msEach: 150,
  withinMs: 400,
});

test('the picture shows fast moves in order, catches up, and then rests', () => {
  const stage = new TestScene();
  const shown = [];
  for (let move = 0; move < 200; move++) {
    stage.scene.send(turn(move));
    stage.wait(10);
    shown.push(stage.scene.turning.colours[0]);
  }
  expect(shown).toEqual([...shown].sort((a, b) => a - b));
  stage.wait(420);
  expect([stage.scene.turning.colours, stage.scene.turning.layerTurn]).toEqual([[200], null]);
  const { frames } = stage;
  stage.wait(1000);
  expect(stage.frames).toBe(frames);
});

test('a layer that is let go carries on from its angle, however late Rust answers', () => {
  const stage = new TestScene();
  const { scene } = stage;
  scene.send({ kind: 'drag', layerTurn: { ...R, turns: -2.6 } });
  scene.send({ kind: 'release', turns: -3 });
  stage.wait(32);
  expect(scene.turning.layerTurn.turns).toBeLessThan(-2.6);
  stage.wait(1000);
  expect(scene.turning.layerTurn.turns).toBe(-3);
  scene.send(turn(0));
  stage.wait(16);
  expect([scene.turning.colours, scene.turning.layerTurn]).toEqual([[1], null]);
});

test('with reduced motion, turns and the camera arrive in one frame', () => {
  const stage = new TestScene('3x3', true);
  stage.scene.send(turn(0));
  stage.scene.send({ kind: 'look', view: { yaw: 90, pitch: 0 } });
  stage.wait(1000);
  const { turning, camera } = stage.scene;
  expect([turning.colours, camera.view, stage.frames]).toEqual([[1], { yaw: 90, pitch: 0 }, 1]);
});

test('the camera leans to a move of the bottom once the turn before is over', () => {
  const stage = new TestScene();
  stage.scene.send(turn(0));
  stage.scene.send({
    kind: 'point',
    motion: { axis: 1, layers: [0], turns: -1, order: 4, stickers: [] },
  });
  stage.wait(100);
  expect(stage.scene.camera.view.pitch).toBeGreaterThan(20);
  stage.wait(1000);
  expect(stage.scene.camera.view.pitch).toBeLessThan(-15);
});

test('a layer that is pointed out leans its way, rests, and turns on from there', () => {
  const stage = new TestScene();
  const { turning } = stage.scene;
  stage.scene.send({ kind: 'point', motion: { ...R, turns: -1, stickers: [] } });
  stage.wait(1000);
  const [{ turns }, { frames }] = [turning.shownTurn, stage];
  stage.wait(1000);
  expect([turns < -0.05, turning.layerTurn, stage.frames]).toEqual([true, null, frames]);
  stage.scene.send(turn(0, { ...R, turns: -1 }));
  expect(turning.shownTurn.turns).toBe(turns);

  stage.scene.send({ kind: 'point', motion: { ...R, layers: [0, 1, 2], stickers: [] } });
  stage.wait(1000);
  expect(turning.shownTurn).toBeNull();
});
