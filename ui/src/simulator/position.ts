// The simulator's state as plain values. Every sticker in them comes from Rust.

import type { PlayCube, Played, Step } from '../backend';
import type { Turn } from '../scene/messages';

/** A solution that is being followed. */
export interface Route {
  steps: Step[];
  /** How many of them have been made. */
  done: number;
}

export interface Position {
  cube: PlayCube;
  /** The moves made since the cube was set up, apart from those of the route. */
  moves: string[];
  /** The moves that set it up, where they are known. */
  setUp: string | null;
  route: Route | null;
  /** How it came from the position before, or nothing where it was a jump. */
  via: Turn[] | null;
}

export function setUp(cube: PlayCube, moves: string | null = null): Position {
  return { cube, moves: [], setUp: moves, route: null, via: null };
}

export function movesMade({ moves, route }: Position): string[] {
  return [...moves, ...(route?.steps.slice(0, route.done) ?? []).map((step) => step.notation)];
}

export function nextStep({ route }: Position): Step | undefined {
  return route?.steps[route.done];
}

export function withRoute(position: Position, steps: Step[] | null): Position {
  return { ...position, moves: movesMade(position), route: steps && { steps, done: 0 }, via: [] };
}

/** After moves by hand. The route's own next move goes on along it, and any other leaves it. */
export function afterMoves(position: Position, { skipped, steps }: Played): Position {
  const last = steps.at(-1);
  if (!last) return position;
  if (position.route && steps.length === 1 && last.notation === nextStep(position)?.notation)
    return atStep(position, position.route.done + 1);
  return {
    ...position,
    cube: { ...position.cube, colours: last.after, solved: last.solved },
    moves: [...movesMade(position), ...skipped, ...steps.map((step) => step.notation)],
    route: null,
    via: steps,
  };
}

/** Somewhere else along the route. */
export function atStep(position: Position, wanted: number): Position {
  if (!position.route) return position;
  const { steps, done: from } = position.route;
  const done = Math.max(0, Math.min(steps.length, wanted));
  const via = done > from ? steps.slice(from, done) : undone(steps.slice(done, from));
  const colours = via.at(-1)?.after;
  if (!colours) return position;
  const cube = { ...position.cube, colours, solved: steps[done - 1]?.solved ?? false };
  return { ...position, cube, route: { steps, done }, via };
}

/** The same turns, played backwards. */
export function undone(turns: Turn[]): Turn[] {
  const backwards = ({ motion, before, after }: Turn): Turn => ({
    motion: { ...motion, quarters: -motion.quarters },
    before: after,
    after: before,
  });
  return turns.map(backwards).reverse();
}
