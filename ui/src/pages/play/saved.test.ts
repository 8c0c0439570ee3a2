import { expect, test } from 'vitest';

import { stepsFrom, TestServices } from '../../testing/services';
import { written } from './moveList';
import { afterMoves, atStep, setUp, showing, withRoute } from './position';
import { fromSaved, toSaved } from './saved';

test('every position comes back, wherever the history starts', async () => {
  const { layouts, backend } = new TestServices().services;
  const positions = {
    '2x2': setUp(layouts['2x2'].solved),
    '3x3': setUp(layouts['3x3'].solved, 'y'),
  };
  const snapshots = [{ size: '3x3', positions }];
  const add = (change) => {
    const last = snapshots.at(-1);
    snapshots.push(showing(last, change(last.positions[last.size], last.positions)));
  };
  const play = (text) =>
    add((last) => afterMoves(last, { skipped: [], steps: stepsFrom(last.cube.colours, text) }));
  play('R2');
  play("U M'");
  add((last) => withRoute(last, stepsFrom(last.cube.colours, "M U' R2")));
  add((last) => atStep(last, 2));
  play("R'");
  play('F');
  add((_, all) => all['2x2']);
  play('U');
  add((_, all) => all['3x3']);
  add(() => setUp(layouts['3x3'].solved));

  const added = toSaved(snapshots).history.map((state) => state.added);
  expect(added).toEqual(['', 'R2', "U M'", '', '', '', "M U' R' F", '', 'U', '', '']);
  const plain = ({ size, positions }) => [
    size,
    Object.values(positions).map((each) => ({ ...each, moves: written(each.moves), via: null })),
  ];
  for (const first of snapshots.keys()) {
    const kept = snapshots.slice(first);
    expect((await fromSaved(toSaved(kept), layouts, backend)).map(plain)).toEqual(kept.map(plain));
  }
});
