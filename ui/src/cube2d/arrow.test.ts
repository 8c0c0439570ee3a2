import { Vector3 } from 'three';
import { expect, test } from 'vitest';

import { layoutOf, LAYOUTS } from '../testing/facts';
import { ARROW_INKS, arrowsOf, trackOf } from './arrow';
import { visibleFaces } from './picture';
import { angleOf, directionOf } from './space';
import { axesOf, BELOW, HOME, project } from './view';

const cube = layoutOf('3x3');
const home = new Vector3(...axesOf(HOME)[2]);
const motionOf = (name) => cube.moves.find(({ notation }) => notation === name).motion;

test.each(Object.values(LAYOUTS))(
  'on a $puzzle, an arrow faces the eye, lies on its layer and points its way',
  (layout) => {
    const eyes = [
      [5, 5, 9],
      [0, 12, 0.01],
      [-9, -5, -5],
      [11, 1, 2],
      [1, -11, 3],
      [0, 0.01, -12],
    ];
    for (const eye of eyes.map((each) => new Vector3(...each)))
      for (const { notation, motion } of layout.moves) {
        const { kind, at } = trackOf(layout, motion, eye);
        const [middle, direction] = [at(0, 0), directionOf(layout, motion.axis)];
        const moved = middle
          .clone()
          .applyAxisAngle(direction, angleOf(motion) / 1000)
          .sub(middle);
        const onward = at(0.001, 0).sub(middle);
        expect(moved.normalize().dot(onward.normalize()), notation).toBeGreaterThan(0.99);
        if (kind === 'straight') {
          const { cuts } = layout.solid.axes[motion.axis];
          const layer = cuts.filter((cut) => cut < middle.dot(direction)).length;
          expect(motion.layers, notation).toContain(layer);
        } else if (motion.layers.length === 1 && layout.side)
          expect(Math.sign(middle.dot(direction)) || 0, notation).toBe(
            Math.sign(2 * motion.layers[0] + 1 - layout.side),
          );
        const isOnEnd = kind !== 'straight' && Math.abs(middle.dot(direction)) > 0.1;
        if (isOnEnd) middle.projectOnVector(direction);
        else middle.projectOnPlane(direction);
        expect(middle.dot(eye), notation).toBeGreaterThan(0);
      }
  },
);

test('a layer, the front, the whole cube and a half turn each look different', () => {
  const look = (name) => [
    trackOf(cube, motionOf(name), home).kind,
    arrowsOf(cube, motionOf(name), home).length,
  ];
  expect(['R', 'R2', 'F', 'F2', 'y', 'z', 'x2'].map(look)).toEqual([
    ['straight', 1],
    ['straight', 2],
    ['curl', 1],
    ['curl', 2],
    ['band', 1],
    ['band', 1],
    ['band', 2],
  ]);
});

test.each(['R2', 'F2', 'y2', 'z2'])('the two arrows of %s stay apart, with their edges', (name) => {
  const [first, second] = arrowsOf(cube, motionOf(name), home, ARROW_INKS[0].edge);
  const middle = ([left, right]) => left.clone().lerp(right, 0.5);
  const onward = middle(first.at(-1))
    .sub(middle(first.at(-2)))
    .normalize();
  expect(
    middle(second[0])
      .sub(middle(first.at(-1)))
      .dot(onward),
  ).toBeGreaterThan(0.05);
  expect(middle(second.at(-1)).distanceTo(middle(first[0]))).toBeGreaterThan(0.3);
});

test.each([
  ['R', [0, -1]],
  ['L', [0, 1]],
  ['U', [-1, 0]],
  ['D', [1, 0]],
  ['B', [-1, 0]],
  ['F', [1, 0]],
])('in a picture, %s points along %j', (name, [right, down]) => {
  const { at } = trackOf(cube, motionOf(name), home);
  const [from, to] = [-0.1, 0.1].map((along) => project([...at(along, 0)], HOME));
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  expect((x * right + y * down) / Math.hypot(x, y)).toBeGreaterThan(0.9);
});

test('a picture shows the front and the right, with the top or the bottom', () => {
  const letters = (view) =>
    visibleFaces(cube.solid, view)
      .map(({ facet }) => facet.letter)
      .join('');
  expect([letters(HOME), letters(BELOW)]).toEqual(['URF', 'RFD']);
});
