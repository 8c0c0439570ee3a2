import { message, problemOf, refusal, type Played, type Progress, type Step } from '../../backend';
import { backlog } from '../../state/backlog';
import type { Services } from '../shared/page';
import { newSolve } from '../shared/newSolve';
import { courseOf } from './coach';
import { BY_HAND, type Cubes, type Hint, type Pace } from '../shared/simulator/cubes.svelte';
import { written } from '../shared/simulator/moveList';
import {
  afterMoves,
  movesMade,
  READY,
  type Moves,
  type Position,
} from '../shared/simulator/position';
import type { Scoring } from './scoring.svelte';

/** For keys that have piled up, and so are late already. */
const HURRIED: Pace = { msEach: 150, withinMs: 150 };
export const ALGORITHM: Pace = { msEach: 220, withinMs: 5000 };
/** With fewer moves than this, a solved cube was only tried out, and is no cause to celebrate. */
const FEWEST_FOR_A_SOLVE = 5;
/** The most moves on one cube since it was set up. */
const MOST_MOVES = 200_000;

/** A move, and the time of the user's event that asked for it. */
export interface Request {
  notation: string;
  timeMs: number;
}

interface Listener {
  onStart(): void;
  /** With the hint that was up before it. */
  onMove(last: Step, hint: Hint | null): void;
  onDrillFinished(): void;
  onSolved(): void;
}

/** Makes the user's own moves, and times them. */
export class Mover {
  readonly #cubes: Cubes;
  readonly #scoring: Scoring;
  readonly #services: Services;
  readonly #listener: Listener;
  /** The moves at the end of the queue, which more can still join. */
  #waiting: { requests: Request[]; place: number } | null = null;

  constructor(cubes: Cubes, scoring: Scoring, services: Services, listener: Listener) {
    this.#cubes = cubes;
    this.#scoring = scoring;
    this.#services = services;
    this.#listener = listener;
  }

  /** Moves that are asked for while Rust or the window is busy go in one call. */
  ask(request: Request): void {
    const { queue } = this.#services;
    if (this.#waiting?.place === queue.added) return void this.#waiting.requests.push(request);

    const waiting = (this.#waiting = { requests: [request], place: queue.added + 1 });
    queue.add(async () => {
      await new Promise<void>((resolve) => backlog.whenClear(resolve));
      if (this.#waiting === waiting) this.#waiting = null;
      this.#listener.onStart();
      await this.make(waiting.requests, waiting.requests.length > 2 ? HURRIED : BY_HAND);
    });
  }

  /** Makes each move as a step of its own. One that is refused takes no other with it. */
  async make(requests: Request[], pace = BY_HAND): Promise<void> {
    const text = requests.map(({ notation }) => notation).join(' ');
    let played: Played;
    try {
      played = await this.#play(text);
    } catch (error) {
      if (requests.length > 1) for (const request of requests) await this.make([request], pace);
      else this.#refuse(text, error);
      return;
    }
    played.steps.forEach((step, at) => {
      const one = { skipped: at === 0 ? played.skipped : [], steps: [step] };
      const after = this.#timed(one, requests[played.skipped.length + at]?.timeMs ?? 0);
      this.#go(after, step, at === played.steps.length - 1 ? played.progress : null, pace);
    });
  }

  /** Makes typed moves as one step. Unless a solve is being timed, they set one up. */
  async makeTyped(text: string, timeMs: number): Promise<Played> {
    const played = await this.#play(text);
    const last = played.steps.at(-1);
    if (!last) throw refusal('play-no-text');
    const [{ time, drill }, after] = [this.#cubes.position, this.#timed(played, timeMs)];
    // Turns that are made all at once take no time, which would flatter a timed solve.
    if (time && after.time && after.time.turns > time.turns + 1 && !drill) this.#scoring.noteHelp();
    const setsUp = !after.time && !after.cube.solved && !after.route;
    this.#go(setsUp ? { ...after, time: READY } : after, last, played.progress, ALGORITHM);
    return played;
  }

  async #play(text: string): Promise<Played> {
    const { position } = this.#cubes;
    const [{ cube, moves, reached = null, drill }, course] = [position, courseOf(position)];
    const learning = course && { course, reached, goal: drill?.stagesAfter ?? null };
    const played = await this.#services.backend.playMoves(cube.colours, text, learning);
    if (moves.length + played.skipped.length + played.steps.length <= MOST_MOVES) return played;
    throw refusal('play-too-many-moves', { limit: { digits: MOST_MOVES.toLocaleString('en') } });
  }

  #refuse(notation: string, error: unknown): void {
    const { notices } = this.#services;
    this.#cubes.redraw();
    if (problemOf(error).code !== 'notation') notices.fail(error);
    else
      notices.flash(
        message('play-no-layer', { size: this.#cubes.position.cube.puzzle, move: notation }),
      );
  }

  /** Turning the whole cube neither starts the timer nor counts. A turn after the end clears it. */
  #timed(played: Moves, timeMs: number): Position {
    const { layout, position, stopwatch } = this.#cubes;
    const after = afterMoves(position, played);
    const rotations = layout.moves.flatMap((move) => (move.isRotation ? [move.notation] : []));
    const turns =
      played.skipped.filter((notation) => !rotations.includes(notation)).length +
      played.steps.filter((step) => !step.isRotation).length;
    if (turns === 0 || !position.time) return after;
    const time = position.cube.solved ? null : stopwatch.turned(position.time, turns, timeMs);
    return { ...after, time };
  }

  /** A drill is no whole solve, and a single turn takes no time. */
  #keep({ cube: { puzzle }, time, drill, setUp, moves }: Position): void {
    if (!time?.milliseconds || drill || !this.#scoring.count()) return;
    const timing = { kind: 'played', puzzle, ...time, moves: written(moves) } as const;
    this.#services.solveLog.keep(newSolve(setUp ?? '', timing));
  }

  #go(moved: Position, last: Step, progress: Progress | null, pace: Pace): void {
    const [{ position: before, hint }, { notices }] = [this.#cubes, this.#services];
    const drill =
      moved.drill && progress?.isAtGoal ? { ...moved.drill, isFinished: true } : moved.drill;
    const after = progress ? { ...moved, reached: progress.reached, drill } : moved;
    this.#cubes.go(after, pace);
    this.#listener.onMove(last, hint);
    if (after.drill?.isFinished && !before.drill?.isFinished) this.#listener.onDrillFinished();
    if (after.cube.solved && !before.cube.solved) {
      const isSolve = before.time || before.route || movesMade(after).length >= FEWEST_FOR_A_SOLVE;
      if (isSolve) this.#listener.onSolved();
      this.#keep(after);
    } else if (before.route && !after.route && !before.cube.solved)
      notices.tell(message(before.route.lesson ? 'learn-own-move' : 'play-left-solution'));
    else if (progress?.finished && !after.route)
      notices.flash(message('learn-stage-finished', { title: progress.finished }));
  }
}
