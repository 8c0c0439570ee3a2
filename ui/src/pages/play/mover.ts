import { message, problemOf, refusal, type Played } from '../../backend';
import { backlog } from '../../state/backlog';
import type { Services } from '../shared/page';
import { BY_HAND, type Cubes, type Pace } from './cubes.svelte';
import { afterMoves, movesMade, READY, type Moves, type Position } from './position';

/** For keys that have piled up, and so are late already. */
const HURRIED: Pace = { msEach: 150, withinMs: 150 };
const ALGORITHM: Pace = { msEach: 220, withinMs: 5000 };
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
  onSolved(): void;
}

/** Makes the user's own moves, and times them. */
export class Mover {
  readonly #cubes: Cubes;
  readonly #services: Services;
  readonly #listener: Listener;
  /** The moves at the end of the queue, which more can still join. */
  #waiting: { requests: Request[]; place: number } | null = null;

  constructor(cubes: Cubes, services: Services, listener: Listener) {
    this.#cubes = cubes;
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
      this.#go(this.#timed(one, requests[played.skipped.length + at]?.timeMs ?? 0), pace);
    });
  }

  /** Makes typed moves as one step. Unless a solve is being timed, they set one up. */
  async makeTyped(text: string, timeMs: number): Promise<Played> {
    const played = await this.#play(text);
    if (played.steps.length === 0) throw refusal('play-no-text');
    const after = this.#timed(played, timeMs);
    const setsUp = !after.time && !after.cube.solved && !after.route;
    this.#go(setsUp ? { ...after, time: READY } : after, ALGORITHM);
    return played;
  }

  async #play(text: string): Promise<Played> {
    const { cube, moves } = this.#cubes.position;
    const played = await this.#services.backend.playMoves(cube.colours, text);
    if (moves.length + played.skipped.length + played.steps.length <= MOST_MOVES) return played;
    throw refusal('play-too-many-moves', { limit: { digits: MOST_MOVES.toLocaleString('en') } });
  }

  #refuse(notation: string, error: unknown): void {
    const { notices } = this.#services;
    this.#cubes.redraw();
    if (problemOf(error).code !== 'notation') notices.fail(error);
    else
      notices.flash(
        message('play-no-layer', { size: this.#cubes.position.cube.size, move: notation }),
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

  #go(after: Position, pace: Pace): void {
    const before = this.#cubes.position;
    this.#cubes.go(after, pace);
    if (after.cube.solved && !before.cube.solved) {
      const isSolve = before.time || before.route || movesMade(after).length >= FEWEST_FOR_A_SOLVE;
      if (isSolve) this.#listener.onSolved();
    } else if (before.route && !after.route && !before.cube.solved)
      this.#services.notices.tell(message('play-left-solution'));
  }
}
