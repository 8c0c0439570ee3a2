// The simulator's positions, to and from their stored form, which holds each move only once.

import type { Backend, Layouts, PlayState, SavedRoute, Step } from '../backend';
import { readStickers, writeRoute, writeStickers } from '../components/savedText';
import type { Turn } from '../scene/messages';
import type { Position } from './position';

/** Positions never change, and nor does the one before each, until it is forgotten. */
const written = new WeakMap<Position, PlayState>();

export function toSaved(positions: Position[]): PlayState[] {
  return positions.map((position, at) => {
    const before = positions[at - 1];
    if (!before) return write(position, []);
    const state = written.get(position) ?? write(position, before.moves);
    written.set(position, state);
    return state;
  });
}

export async function fromSaved(
  states: PlayState[],
  layouts: Layouts,
  backend: Pick<Backend, 'playMoves'>,
): Promise<Position[]> {
  const routes = new Map<string, Step[]>();
  const stepsOf = async ({ start, moves }: SavedRoute): Promise<Step[]> => {
    const steps =
      routes.get(start + moves) ?? (await backend.playMoves(readStickers(start), moves)).steps;
    routes.set(start + moves, steps);
    return steps;
  };

  const positions: Position[] = [];
  for (const { stickers, symbols, solved, setUp, kept, added, route } of states) {
    const [before, colours] = [positions.at(-1), readStickers(stickers)];
    const size = colours.length === layouts['2x2'].blank.length ? '2x2' : '3x3';
    const follows = before?.moves.length === kept && !before.route;
    const motion = layouts[size].moves.find(({ notation }) => notation === added)?.motion;
    // A single move by hand is animated when it is undone, and anything else is a jump.
    const via: Turn[] | null =
      follows && motion ? [{ motion, before: before.cube.colours, after: colours }] : null;
    positions.push({
      cube: { size, colours, symbols, solved },
      moves: (before?.moves.slice(0, kept) ?? []).concat(added ? added.split(' ') : []),
      setUp,
      route: route && { steps: await stepsOf(route), done: route.done },
      via,
    });
  }
  return positions;
}

function write({ cube, moves, setUp, route }: Position, earlier: string[]): PlayState {
  const kept = earlier.every((move, at) => move === moves[at]) ? earlier.length : 0;
  return {
    stickers: writeStickers(cube.colours),
    symbols: cube.symbols,
    solved: cube.solved,
    setUp,
    kept,
    added: moves.slice(kept).join(' '),
    route: route && writeRoute(route.steps, route.done),
  };
}
