// The page's history, to and from its stored form, which holds each move only once.

import type { Backend, Colours, Course, Directions, PlayPage, PlayState } from '../../backend';
import { remembering } from '../../state/changes';
import { puzzles } from '../../state/puzzles';
import { fromSavedRoute, toSavedRoute } from '../shared/simulator/savedRoute';
import {
  addedSince,
  extended,
  NO_MOVES,
  written,
  type MoveList,
} from '../shared/simulator/moveList';
import { showing, type Position, type Snapshot } from '../shared/simulator/position';

type SavedHistory = Pick<PlayPage, 'history' | 'parked'>;

/** Snapshots never change, and nor does the one before each, until it is forgotten. */
const stored = new WeakMap<Snapshot, PlayState>();
const writeWhole = remembering((position: Position) => write(position, NO_MOVES));

export function toSaved(snapshots: Snapshot[]): SavedHistory {
  const history = snapshots.map((snapshot, at) => {
    const [{ shown }, before] = [snapshot, snapshots[at - 1]];
    if (!before) return writeWhole(shown);
    const earlier = before.positions[shown.cube.puzzle]?.moves ?? NO_MOVES;
    const state = stored.get(snapshot) ?? write(shown, earlier);
    stored.set(snapshot, state);
    return state;
  });
  const [first] = snapshots;
  const parked = Object.values(first?.positions ?? {})
    .filter((position) => position !== first?.shown)
    .map(writeWhole);
  return { history, parked };
}

export async function fromSaved(
  { history, parked = [] }: SavedHistory,
  backend: Pick<Backend, 'retrace'>,
): Promise<Snapshot[]> {
  const known = new Map<string, Directions>();
  const retrace = async (
    start: Colours,
    moves: string,
    course: Course | null,
  ): Promise<Directions> => {
    const key = JSON.stringify([start, moves, course]);
    const directions = known.get(key) ?? (await backend.retrace(start, moves, course));
    known.set(key, directions);
    return directions;
  };

  const snapshots: Snapshot[] = [];
  for (const state of [...parked, ...history]) {
    const { stickers: colours, symbols, solved, setUp, kept, added, route, time = null } = state;
    const [layout, last] = [await puzzles.load(puzzles.of(colours)), snapshots.at(-1)];
    const { puzzle } = layout;
    const before = last?.positions[puzzle];
    const follows =
      before && before === last.shown && before.moves.length === kept && !before.route;
    const motion = layout.moves.find(({ notation }) => notation === added)?.motion;
    snapshots.push(
      showing(last, {
        cube: { puzzle, colours, symbols, solved },
        moves: extended(firstMoves(before?.moves ?? NO_MOVES, kept), added ? added.split(' ') : []),
        setUp,
        setUpId: state.setUpId ?? '',
        route: route && (await fromSavedRoute(route, { retrace })),
        time,
        drill: state.drill ?? undefined,
        // A single move by hand is animated when it is undone, and anything else is a jump.
        via: follows && motion ? [{ motion, before: before.cube.colours, after: colours }] : null,
      }),
    );
  }
  return snapshots.slice(parked.length);
}

function firstMoves(list: MoveList, count: number): MoveList {
  return count >= list.length ? list : extended(NO_MOVES, written(list).split(' ', count));
}

function write(position: Position, earlier: MoveList): PlayState {
  const { cube, moves, setUp, setUpId, route, time, drill } = position;
  const added = addedSince(moves, earlier);
  return {
    stickers: cube.colours,
    symbols: cube.symbols,
    solved: cube.solved,
    setUp,
    setUpId,
    kept: added === null ? 0 : earlier.length,
    added: added ?? written(moves),
    route: route && toSavedRoute(route),
    time,
    drill,
  };
}
