// The editor's text, carried on by the moves that have been made since it was closed.

import type { Algorithm, AlgorithmReading, Backend, Colours, Step } from '../../../backend';
import { isSameCube } from '../../shared/stickers';
import { extended, written, type MoveList } from '../../shared/simulator/moveList';
import { movesMade, type Position } from '../../shared/simulator/position';

export type Part = 'setUp' | 'solution';

/** A place in the text: after so many moves of one part. */
interface Place {
  part: Part;
  done: number;
}

export const notationOf = (steps: Step[]): string[] => steps.map((step) => step.notation);

/** The moves since the set-up, with the whole of a solution that is being followed. */
export function wayOf({ moves, route }: Position): MoveList {
  return extended(moves, notationOf(route?.steps ?? []));
}

/** The rest of a position's way after an earlier position, or nothing if it did not come from that. */
export function movesSince(earlier: Position, position: Position): string[] | null {
  if (earlier.setUp !== position.setUp || earlier.cube.puzzle !== position.cube.puzzle) return null;
  const made = movesMade(earlier);
  const all = `${written(wayOf(position))} `;
  const before = made.length > 0 ? `${written(made)} ` : '';
  return all.startsWith(before) ? all.slice(before.length).split(' ').filter(Boolean) : null;
}

/** The last place where the moves have led to this cube. */
export function placeOf(reading: AlgorithmReading, colours: Colours): Place | null {
  const start = reading.solution.steps[0]?.before ?? reading.setUp.steps.at(-1)?.after;
  for (const part of ['solution', 'setUp'] as const) {
    const { steps } = reading[part];
    const first = part === 'solution' ? start : steps[0]?.before;
    const stops = [first ?? colours, ...steps.map((step) => step.after)];
    const done = stops.map((stop) => isSameCube(stop, colours)).lastIndexOf(true);
    if (done >= 0) return { part, done };
  }
  return null;
}

/**
 * A text that leads through one cube, and from there by some moves to another. Its own later moves
 * stay if those are the moves, and otherwise become comments.
 */
export async function continued(
  backend: Backend,
  text: Algorithm,
  from: Colours,
  moves: string[],
  end: Colours,
): Promise<Algorithm | null> {
  const reading = await backend.readAlgorithm(text);
  const place = placeOf(reading, from);
  if (!place) return null;
  const ahead = notationOf(reading[place.part].steps.slice(place.done));
  const shared = moves.findIndex((move, at) => move !== ahead[at]);
  if (shared < 0) return placeOf(reading, end) ? text : null;

  const firstMoves = async (part: Part, count: number): Promise<string> => {
    const { steps, problem } = reading[part];
    // Text with a mistake cannot be rewritten, so all of it becomes a comment.
    if (problem)
      return `${text[part].replace(/^/gm, '// ')}\n${notationOf(steps.slice(0, count)).join(' ')}`;
    if (count >= steps.length) return text[part];
    return backend.rewriteMoves(text[part], text.puzzle, { keepFirst: count });
  };
  const done = place.done + shared;
  const setUp = await firstMoves('setUp', place.part === 'setUp' ? done : Infinity);
  const solution = await firstMoves('solution', place.part === 'setUp' ? 0 : done);
  const added = moves.slice(shared).join(' ');
  return backend.algorithmTo(end, setUp, `${solution.trimEnd()}\n${added}`.trim());
}
