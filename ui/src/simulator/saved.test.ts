import { expect, test } from 'vitest';

import { GEOMETRY } from '../scene/testing';
import { afterMoves, atStep, setUp, withRoute } from './position';
import { fromSaved, toSaved } from './saved';

const layouts = { '2x2': GEOMETRY['2x2'].layout, '3x3': GEOMETRY['3x3'].layout };

function played(colours, text) {
  const { layout, sources } = GEOMETRY['3x3'];
  const steps = text.split(' ').map((notation) => {
    const before = colours;
    colours = sources[notation].map((from) => before[from]);
    const move = layout.moves.find((each) => each.notation === notation);
    return { ...move, before, after: colours, solved: false };
  });
  return { skipped: [], steps };
}

test('every position comes back, wherever the history starts', async () => {
  const positions = [setUp(layouts['3x3'].solved, 'y')];
  const add = (change) => positions.push(change(positions.at(-1)));
  add((last) => afterMoves(last, played(last.cube.colours, 'R')));
  add((last) => afterMoves(last, played(last.cube.colours, "U M'")));
  add((last) => withRoute(last, played(last.cube.colours, "M U' R'").steps));
  add((last) => atStep(last, 2));
  add((last) => afterMoves(last, played(last.cube.colours, 'F')));
  add(() => setUp(layouts['2x2'].solved));

  expect(toSaved(positions).map(({ added }) => added)).toEqual([
    '',
    'R',
    "U M'",
    '',
    '',
    "M U' F",
    '',
  ]);
  const withoutVia = (position) => ({ ...position, via: null });
  for (const kept of [positions, positions.slice(2)]) {
    const restored = await fromSaved(toSaved(kept), layouts, { playMoves: played });
    expect(restored.map(withoutVia)).toEqual(kept.map(withoutVia));
  }
});
