// The page's states, to and from their stored form.

import type { Backend, EnteredCube, SavedSolution, Solution, SolveState } from '../../backend';
import { remembering } from '../../state/changes';
import { savedRoute } from '../shared/stickers';
import type { Entered, Snapshot } from './draft.svelte';

/** A solution, and the user's place in it. */
export interface Answer {
  solution: Solution;
  /** How many steps come before the one that is marked. */
  marked: number | null;
}

export const toSaved = remembering(({ puzzle, cubes }: Snapshot): SolveState => {
  const saved = ({ colours, scramble, caret, chosen, unsure }: Entered): EnteredCube => ({
    stickers: colours,
    scramble,
    caret,
    chosenCentres: chosen,
    ...(unsure?.length ? { unsure } : {}),
  });
  return { puzzle, cubes: mapValues(cubes, saved) };
});

export function fromSaved({ puzzle, cubes }: SolveState): Snapshot {
  const entered = ({ stickers, scramble, caret, chosenCentres, unsure }: EnteredCube): Entered => ({
    colours: stickers,
    scramble,
    caret,
    chosen: chosenCentres ?? [],
    unsure: unsure ?? null,
  });
  return { puzzle, cubes: mapValues(cubes, entered) };
}

export function toSavedSolution({ solution, marked }: Answer, atLeast: number): SavedSolution {
  const { steps, optimal, microseconds } = solution;
  const route = savedRoute(steps, marked ?? 0);
  return { route, marked: marked !== null, optimal, microseconds, atLeast };
}

export async function fromSavedSolution(saved: SavedSolution, backend: Backend): Promise<Answer> {
  const { route, optimal, microseconds } = saved;
  const { steps } = await backend.retrace(route.start, route.moves, null);
  const [notation, length] = [route.moves, steps.length];
  const solution = { notation, length, optimal, microseconds, steps, alternatives: [] };
  return { solution, marked: markIn(saved) };
}

export function markIn({ marked, route }: SavedSolution): number | null {
  return marked ? route.done : null;
}

function mapValues<From, To>(
  all: Record<string, From>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(all).map(([key, value]) => [key, map(value)]));
}
