// The editor's states, to and from their stored form.

import type { Backend, EnteredCube, SavedSolution, SolveState } from '../backend';
import { readStickers, writeRoute, writeStickers } from '../components/savedText';
import type { Entered, Snapshot } from './draft.svelte';
import type { Solver } from './solver.svelte';

export function toSaved({ size, cubes }: Snapshot): SolveState {
  const saved = ({ colours, scramble, caret }: Entered): EnteredCube => ({
    stickers: writeStickers(colours),
    scramble,
    caret,
  });
  return { size, two: saved(cubes['2x2']), three: saved(cubes['3x3']) };
}

export function fromSaved({ size, two, three }: SolveState): Snapshot {
  const entered = ({ stickers, scramble, caret }: EnteredCube): Entered => ({
    colours: readStickers(stickers),
    scramble,
    caret,
  });
  return { size, cubes: { '2x2': entered(two), '3x3': entered(three) } };
}

export function savedSolution({ solution, marked }: Solver): SavedSolution | null {
  if (!solution?.steps.length) return null;
  const { steps, optimal, microseconds } = solution;
  const place = marked ? steps.indexOf(marked) : -1;
  return {
    route: writeRoute(steps, Math.max(0, place)),
    marked: place >= 0,
    optimal,
    microseconds,
  };
}

export async function restoreSolution(
  solver: Solver,
  saved: SavedSolution,
  backend: Backend,
): Promise<void> {
  const { route, marked, optimal, microseconds } = saved;
  const { steps } = await backend.playMoves(readStickers(route.start), route.moves);
  const [notation, length] = [route.moves, steps.length];
  solver.solution = { notation, length, optimal, microseconds, steps, alternatives: [] };
  solver.marked = (marked && steps[route.done]) || null;
}
