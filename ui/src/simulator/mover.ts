import { backlog } from '../components/backlog';
import type { Queue } from '../components/queue';
import type { Scene } from '../scene/scene';

/** Gathers the moves that are asked for while Rust or the window is busy, so that they go in one call. */
export class Mover {
  readonly #queue: Queue;
  readonly #make: (moves: string[]) => Promise<void>;
  /** The moves at the end of the queue, which more can still join. */
  #waiting: { moves: string[]; place: number } | null = null;

  constructor(scene: Scene, queue: Queue, make: (moves: string[]) => Promise<void>) {
    this.#queue = queue;
    this.#make = make;
    scene.add({ receive: (message) => message.kind === 'move' && this.#ask(message.notation) });
  }

  #ask(notation: string): void {
    if (this.#waiting?.place === this.#queue.added) return void this.#waiting.moves.push(notation);

    const waiting = (this.#waiting = { moves: [notation], place: this.#queue.added + 1 });
    this.#queue.add(async () => {
      await new Promise<void>((resolve) => backlog.whenClear(resolve));
      if (this.#waiting === waiting) this.#waiting = null;
      await this.#make(waiting.moves);
    });
  }
}
