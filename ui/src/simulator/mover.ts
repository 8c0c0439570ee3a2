import type { Queue } from '../components/queue';
import type { Scene } from '../scene/scene';

/** A run of this many moves, each within a few frames of the last, is more than can be shown. */
const FLOOD = { moves: 4, framesApart: 3 };
/** A longer gap is the user's own, and counts against the run. A slow frame may take up most of it. */
const GAP_MS = { withFrames: 400, without: 60 };
/** How long a flood's moves gather before they are shown in one frame. */
const GATHERING_MS = 250;

/**
 * Gathers the moves that are asked for while Rust is busy, so that they go in one call.
 *
 * The window hands over keys one at a time between frames. If they come faster than that, they pile
 * up outside the page, so then it draws only a few frames a second until they stop.
 */
export class Mover {
  readonly #scene: Scene;
  readonly #queue: Queue;
  readonly #make: (moves: string[], isFlood: boolean) => Promise<void>;
  /** The moves at the end of the queue, which more can still join. */
  #waiting: { moves: string[]; place: number } | null = null;
  #last = { frame: 0, ms: -Infinity, run: 0 };

  constructor(
    scene: Scene,
    queue: Queue,
    make: (moves: string[], isFlood: boolean) => Promise<void>,
  ) {
    this.#scene = scene;
    this.#queue = queue;
    this.#make = make;
    scene.add({ receive: (message) => message.kind === 'move' && this.#ask(message.notation) });
  }

  #ask(notation: string): void {
    const [frame, ms, last] = [this.#scene.frames, performance.now(), this.#last];
    const gapMs = frame > last.frame ? GAP_MS.withFrames : GAP_MS.without;
    const isClose = frame - last.frame <= FLOOD.framesApart && ms - last.ms < gapMs;
    this.#last = { frame, ms, run: nextRun(last.run, isClose, ms - last.ms) };
    if (this.#waiting?.place === this.#queue.added) return void this.#waiting.moves.push(notation);

    const waiting = (this.#waiting = { moves: [notation], place: this.#queue.added + 1 });
    this.#queue.add(async () => {
      const isFlood = this.#last.run >= FLOOD.moves;
      if (isFlood) await new Promise((resolve) => setTimeout(resolve, GATHERING_MS));
      if (this.#waiting === waiting) this.#waiting = null;
      await this.#make(waiting.moves, isFlood);
    });
  }
}

/** One gap does not end a flood, since a busy machine makes such gaps too. */
function nextRun(run: number, isClose: boolean, gapMs: number): number {
  if (isClose) return Math.min(run + 1, 3 * FLOOD.moves);
  return gapMs > 2 * GAP_MS.withFrames ? 1 : Math.max(1, run - 3);
}
