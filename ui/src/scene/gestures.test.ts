import { Vector2, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';

import { directionOf } from '../cube2d/space';
import { placeStickers, turnedBy } from './drawing/placing';
import { Gestures } from './gestures';
import { LAYOUTS } from '../testing/facts';
import { TestScene } from '../testing/scene';

function setUp(size = '3x3', mayTurn = true) {
  const stage = new TestScene(size, true);
  const gestures = new Gestures(stage.scene, () => mayTurn);
  stage.scene.add(gestures);
  const touch = (x, y, id = 1) => ({ id, at: new Vector2(x, y), timeMs: stage.nowMs });
  const look = (yaw, pitch) => {
    stage.scene.send({ kind: 'look', view: { yaw, pitch } });
    stage.wait(16);
  };
  /** Presses and moves, without letting go. */
  const drag = ([x, y], [toX, toY], ms) => {
    gestures.down(touch(x, y));
    for (const share of [0.25, 0.5, 0.75, 1]) {
      stage.wait(ms / 4);
      gestures.move(touch(x + (toX - x) * share, y + (toY - y) * share));
    }
    return () => gestures.up(touch(toX, toY));
  };
  look(0, 0);
  return { stage, gestures, touch, look, drag, ...stage.scene };
}

describe.each(Object.entries(LAYOUTS))('%s', (size, layout) => {
  test('from every angle, a swipe on any sticker makes the move that carries it that way', () => {
    const { stage, camera, look, drag } = setUp(size);
    const quarterTurns = layout.moves.filter(({ motion: { axis, layers, turns } }) => {
      const { cuts, grips } = layout.solid.axes[axis];
      const isGrip = cuts.length > 0 && grips.some((grip) => `${grip}` === `${layers}`);
      return isGrip && Math.abs(turns) === 1;
    });
    const { facets, stickers } = layout.solid;
    const [wrong, tried] = [[], new Set()];
    const step = [2, 3].includes(layout.side) ? 15 : 45;
    for (let yaw = 0; yaw < 360; yaw += step)
      for (let pitch = -90; pitch <= 90; pitch += step) {
        look(yaw, pitch);
        placeStickers(layout).forEach((placed, sticker) => {
          const normal = new Vector3(...facets[stickers[sticker].facet].middle).normalize();
          const middle = new Vector3().setFromMatrixPosition(placed.atRest);
          // Seen edge on, the three cuts of a Pyraminx's face all run one way.
          if (camera.lens.position.clone().sub(middle).dot(normal) <= (layout.side ? 0 : 1)) return;
          for (const { notation, motion } of quarterTurns) {
            const { cuts, grips } = layout.solid.axes[motion.axis];
            const direction = directionOf(layout, motion.axis);
            const grip = grips[cuts.filter((cut) => cut < middle.dot(direction)).length];
            if (`${grip}` !== `${motion.layers}` || Math.abs(normal.dot(direction)) > 0.99)
              continue;
            const along = normal.clone().cross(direction).normalize();
            const isBehindAnother = layout.solid.axes.some((other, axis) => {
              const way = directionOf(layout, axis);
              const isParallel =
                Math.abs(way.dot(along)) < 1e-3 && Math.abs(way.dot(normal)) < 0.99;
              const isNearer = Math.abs(middle.dot(way)) < Math.abs(middle.dot(direction)) + 1e-3;
              return axis !== motion.axis && other.cuts.length > 0 && isParallel && isNearer;
            });
            if (isBehindAnother) continue;
            // Where the meshes really take the sticker, along the cut.
            const onward = new Vector3().setFromMatrixPosition(
              turnedBy(layout, { ...motion, turns: motion.turns / 1e4 })(placed),
            );
            onward.sub(middle).projectOnVector(along).add(middle);
            const from = camera.project(middle);
            const to = camera.project(onward).sub(from).setLength(60).add(from);
            drag(from.toArray(), to.toArray(), 48)();
            tried.add(`${sticker} ${notation}`);
            const made = stage.takeMoves().join();
            if (made !== notation) wrong.push({ yaw, pitch, sticker, notation, made });
          }
        });
      }
    expect(wrong).toEqual([]);
    expect(tried.size).toBe({ Pyraminx: 6 * 36, Skewb: 2 * 24 }[size] ?? 4 * stickers.length);
  }, 60_000);
});

describe('looking at the front, with the right column at x = 520', () => {
  test('the layer follows the finger and snaps to the nearest quarter', () => {
    const { stage, turning, drag } = setUp();
    for (const [pixels, moves] of [
      [120, []],
      [180, ['R']],
      [390, ['R']],
      [480, ['R2']],
      [-200, ["R'"]],
    ]) {
      const letGo = drag([520, 300], [520, 300 - pixels], 1000);
      expect(turning.layerTurn).toMatchObject({ axis: 0, layers: [2] });
      expect(turning.layerTurn.turns).toBeCloseTo(pixels / 269, 1);
      stage.wait(300);
      letGo();
      expect(stage.takeMoves()).toEqual(moves);
    }
  });

  test('a flick completes one turn, and a flick back undoes it', () => {
    const { stage, gestures, touch, drag } = setUp();
    drag([520, 400], [520, 360], 60)();
    drag([520, 420], [520, 60], 60)();
    expect(stage.takeMoves()).toEqual(['R', 'R']);
    drag([520, 420], [520, 180], 1000);
    stage.wait(50);
    gestures.up(touch(520, 240));
    expect(stage.takeMoves()).toEqual([]);
  });

  test.each([
    ['a second finger', ({ gestures, touch }) => gestures.down(touch(100, 100, 2))],
    ['a cancelled touch', ({ gestures }) => gestures.cancel(1)],
    ['a lost focus', ({ gestures }) => gestures.cancel()],
    [
      'a key',
      ({ stage }) => stage.scene.send({ kind: 'animate', turns: [], msEach: 1, withinMs: 1 }),
    ],
  ])('%s puts the layer back', (_, interrupt) => {
    const all = setUp();
    const letGo = all.drag([520, 400], [520, 200], 100);
    interrupt(all);
    letGo();
    all.stage.wait(500);
    expect([all.turning.layerTurn, all.stage.takeMoves()]).toEqual([null, []]);
  });

  test('a swipe goes on when the one before is answered late', () => {
    const { stage, turning, drag } = setUp();
    drag([520, 400], [520, 200], 100)();
    const letGo = drag([520, 180], [300, 180], 100);
    const motion = { axis: 0, layers: [2], turns: 1, order: 4 };
    const turns = [{ motion, before: turning.colours, after: ['after R'] }];
    stage.scene.send({ kind: 'animate', turns, colours: ['after R'], msEach: 150, withinMs: 400 });
    expect([turning.colours, turning.layerTurn.axis]).toEqual([['after R'], 1]);
    letGo();
    expect(stage.takeMoves()).toEqual(['R', 'U']);
  });

  test('a near miss never orbits, and turns a layer once it reaches the cube', () => {
    const { stage, camera, drag } = setUp();
    drag([584, 400], [584, 200], 100)();
    drag([584, 180], [300, 180], 100)();
    expect([camera.view, stage.takeMoves()]).toEqual([{ yaw: 0, pitch: 0 }, ['U']]);
  });

  test('a drag orbits beside the cube, and on it while a solution is followed', () => {
    for (const [mayTurn, x] of [
      [true, 720],
      [false, 520],
    ]) {
      const { stage, camera, drag } = setUp('3x3', mayTurn);
      drag([x, 300], [x - 150, 360], 100)();
      expect([camera.view.yaw, camera.view.pitch].map(Math.round)).toEqual([55, 22]);
      expect(stage.takeMoves()).toEqual([]);
    }
  });

  test('a pinch zooms, and the finger that stays does nothing', () => {
    const { stage, camera, gestures, touch } = setUp();
    const before = camera.pixelsPerUnit;
    gestures.down(touch(300, 300));
    gestures.down(touch(400, 300, 2));
    gestures.move(touch(450, 300, 2));
    gestures.up(touch(450, 300, 2));
    gestures.move(touch(300, 100));
    gestures.up(touch(300, 100));
    stage.wait(16);
    expect(camera.pixelsPerUnit / before).toBeCloseTo(1.5);
    expect([camera.view, stage.takeMoves()]).toEqual([{ yaw: 0, pitch: 0 }, []]);
  });
});
