import { expect, test } from 'vitest';

import { LAYOUTS } from '../../testing/facts';
import { stepsFrom, TestServices } from '../../testing/services';
import { written } from '../shared/simulator/moveList';
import { afterMoves, atStep, setUp, showing, withRoute } from '../shared/simulator/position';
import { fromSaved, toSaved } from './saved';

test('every position comes back, wherever the history starts', async () => {
  const { backend } = new TestServices().services;
  const snapshots = [showing(undefined, setUp(LAYOUTS['3x3'].solved, 'y'))];
  const add = (change) => {
    const last = snapshots.at(-1);
    snapshots.push(showing(last, change(last.shown, last.positions)));
  };
  const play = (text) =>
    add((last) => afterMoves(last, { skipped: [], steps: stepsFrom(last.cube.colours, text) }));
  play('R2');
  play("U M'");
  add((last) => withRoute(last, stepsFrom(last.cube.colours, "M U' R2")));
  add((last) => atStep(last, 2));
  play("R'");
  play('F');
  add(() => setUp(LAYOUTS['4x4'].solved));
  play('U');
  add((_, all) => all['3x3']);
  add(() => setUp(LAYOUTS['3x3'].solved));

  const added = toSaved(snapshots).history.map((state) => state.added);
  expect(added).toEqual(['', 'R2', "U M'", '', '', '', "M U' R' F", '', 'U', '', '']);
  const plain = ({ shown, positions }) =>
    [shown, positions['3x3'], positions['4x4']].map(
      (each) => each && { ...each, moves: written(each.moves), via: null },
    );
  for (const first of snapshots.keys()) {
    const kept = snapshots.slice(first);
    expect((await fromSaved(toSaved(kept), backend)).map(plain)).toEqual(kept.map(plain));
  }
});
