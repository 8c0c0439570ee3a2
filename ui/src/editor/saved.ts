// The editor's states, to and from their stored form.

import type { Backend, EnteredCube, SavedSolution, Solution, SolveState } from '../backend';
import { readStickers, writeRoute, writeStickers } from '../components/savedText';
import type { Entered, Snapshot } from './draft.svelte';

/** A solution, and the user's place in it. */
export interface Answer {
  solution: Solution;
  /** How many steps come before the one that is marked. */
  marked: number | null;
}

export function toSaved({ size, cubes }: Snapshot): SolveState {
  const saved = ({ colours, scramble, caret, chosen }: Entered): EnteredCube => ({
    stickers: writeStickers(colours),
    scramble,
    caret,
    chosenCentres: chosen,
  });
  return { size, two: saved(cubes['2x2']), three: saved(cubes['3x3']) };
}

export function fromSaved({ size, two, three }: SolveState): Snapshot {
  const entered = ({ stickers, scramble, caret, chosenCentres }: EnteredCube): Entered => ({
    colours: readStickers(stickers),
    scramble,
    caret,
    chosen: chosenCentres ?? [],
  });
  return { size, cubes: { '2x2': entered(two), '3x3': entered(three) } };
}

export function toSavedSolution({ solution, marked }: Answer, atLeast: number): SavedSolution {
  const { steps, optimal, microseconds } = solution;
  const route = writeRoute(steps, marked ?? 0);
  return { route, marked: marked !== null, optimal, microseconds, atLeast };
}

export async function fromSavedSolution(saved: SavedSolution, backend: Backend): Promise<Answer> {
  const { route, optimal, microseconds } = saved;
  const { steps } = await backend.playMoves(readStickers(route.start), route.moves);
  const [notation, length] = [route.moves, steps.length];
  const solution = { notation, length, optimal, microseconds, steps, alternatives: [] };
  return { solution, marked: markIn(saved) };
}

export function markIn({ marked, route }: SavedSolution): number | null {
  return marked ? route.done : null;
}
