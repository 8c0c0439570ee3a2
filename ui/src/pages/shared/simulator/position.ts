// A simulated cube's state as plain values. Every sticker in them comes from Rust.

import type {
  Attempt,
  Colours,
  Lesson,
  PlayCube,
  Played,
  Progress,
  Puzzle,
  SolveTime,
  Step,
} from '../../../backend';
import type { Turn } from '../../../scene/cues';
import { isSameTurn } from '../../../scene/turning';
import { newId } from '../newSolve';
import { isSameCube } from '../stickers';
import { extended, NO_MOVES, type MoveList } from './moveList';

/** A solution that is being followed. */
export interface Route {
  steps: Step[];
  /** How many of them have been made. */
  done: number;
  /** The quarter turn that has been made since, as the first half of the next. */
  half: Step | null;
  /** Their stages and reasons, if it is a lesson. */
  lesson?: Lesson;
}

export interface Position {
  cube: PlayCube;
  /** The moves made since the cube was set up, apart from those of the route. */
  moves: MoveList;
  /** The moves that set it up, where they are known. */
  setUp: string | null;
  /** The same for all the positions that come from setting a cube up once. */
  setUpId: string;
  route: Route | null;
  /** The timer as the latest turn left it, if this solve is timed. */
  time: SolveTime | null;
  /** What it was set up to practise. */
  drill?: Attempt;
  /** How far a learner has lately come by hand. */
  reached?: Progress['reached'];
  /** How it came from the position before, or nothing where it was a jump. */
  via: Turn[] | null;
}

/** Each puzzle that has been shown keeps its own position, so changing puzzle loses nothing. */
export interface Snapshot {
  shown: Position;
  positions: Record<Puzzle, Position>;
}

export type Moves = Pick<Played, 'skipped' | 'steps'>;

export const READY: SolveTime = { milliseconds: 0, turns: 0 };

export function setUp(cube: PlayCube, moves: string | null = null): Position {
  const time = cube.solved ? null : READY;
  return { cube, moves: NO_MOVES, setUp: moves, setUpId: newId(), route: null, time, via: null };
}

export function showing(before: Snapshot | undefined, shown: Position): Snapshot {
  return { shown, positions: { ...before?.positions, [shown.cube.puzzle]: shown } };
}

export function movesMade({ moves, route }: Position): MoveList {
  return extended(moves, route ? stepsMade(route).map((step) => step.notation) : []);
}

/** What is left to do of the route's next step. */
export function nextStep({ route }: Pick<Position, 'route'>): Step | undefined {
  const step = route?.steps[route.done];
  if (!step || !route.half) return step;
  return { ...route.half, before: route.half.after, after: step.after, solved: step.solved };
}

/** A solve that follows a solution is not timed. */
export function withRoute(
  position: Position,
  steps: Step[] | null,
  lesson?: Lesson | null,
): Position {
  const route = steps && { steps, done: 0, half: null, lesson: lesson ?? undefined };
  return { ...position, moves: movesMade(position), route, time: null, via: [] };
}

/** After moves by hand. Those that end on the route go on along it, and any others leave it. */
export function afterMoves(position: Position, { skipped, steps }: Moves): Position {
  const last = steps.at(-1);
  if (!last) return position;
  const cube = { ...position.cube, colours: last.after, solved: last.solved };
  const route = position.route && routeAfter(position.route, last);
  if (route) return { ...position, cube, route, via: steps };
  const moves = extended(movesMade(position), [...skipped, ...steps.map((step) => step.notation)]);
  // Mixing up a solved cube sets up another.
  const setUpId = position.cube.solved ? newId() : position.setUpId;
  return { ...position, cube, moves, setUpId, route, via: steps };
}

/** Somewhere else along the route. */
export function atStep(position: Position, wanted: number): Position {
  if (!position.route) return position;
  const { steps, done: from } = position.route;
  const [done, next] = [Math.max(0, Math.min(steps.length, wanted)), nextStep(position)];
  const via =
    next && done > from
      ? [next, ...steps.slice(from + 1, done)]
      : undone(stepsMade(position.route).slice(done));
  const colours = via.at(-1)?.after;
  if (!colours) return position;
  const cube = { ...position.cube, colours, solved: steps[done - 1]?.solved ?? false };
  return { ...position, cube, route: { ...position.route, done, half: null }, via };
}

/** Whether two ways have the same moves from the same cube. */
export function isSameWay(one: Step[], other: Step[]): boolean {
  return (
    one.length === other.length &&
    isSameCube(one[0]?.before ?? [], other[0]?.before ?? []) &&
    one.every(({ notation }, at) => notation === other[at]?.notation)
  );
}

/** The same turns, played backwards. */
export function undone(turns: Turn[]): Turn[] {
  const backwards = ({ motion, before, after }: Turn): Turn => ({
    motion: { ...motion, turns: -motion.turns },
    before: after,
    after: before,
  });
  return turns.map(backwards).reverse();
}

/** Whether a route is begun and not finished. */
export function isUnderWay(route: Route | null): route is Route {
  return route !== null && stepsMade(route).length > 0 && route.done < route.steps.length;
}

export function stepsMade({ steps, done, half }: Route): Step[] {
  return [...steps.slice(0, done), ...(half ? [half] : [])];
}

/** The place that a move by hand leads to. A lesson may pass through one cube twice. */
export function routeAfter(route: Route, made: Step): Route | null {
  const [next, twice] = [route.steps[route.done], { ...made.motion, turns: 2 * made.motion.turns }];
  const isHalf = next && isSameCube(next.before, made.before) && isSameTurn(next.motion, twice);
  return isHalf ? { ...route, half: made } : routeAt(route, made.after);
}

/** The nearest place between two moves where the cube looks like this. Onwards is nearer than back. */
export function routeAt(route: Route, colours: Colours): Route | null {
  const stops = [route.steps[0]?.before ?? [], ...route.steps.map((step) => step.after)];
  const distance = (done: number): number => Math.abs(done - route.done - 0.25);
  const [done] = [...stops.keys()]
    .filter((at) => isSameCube(stops[at] ?? [], colours))
    .sort((one, other) => distance(one) - distance(other));
  return done === undefined ? null : { ...route, done, half: null };
}
