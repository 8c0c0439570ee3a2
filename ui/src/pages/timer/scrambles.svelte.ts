import type { Backend, Event, SetUp } from '../../backend';
import { puzzles } from '../../state/puzzles';

/** The scramble of each event, with the next one ready behind it. */
export class Scrambles {
  shown: Partial<Record<Event, SetUp>> = $state.raw({});
  readonly #backend: Backend;
  readonly #ready: Partial<Record<Event, Promise<SetUp>>> = {};
  readonly #awaited: Partial<Record<Event, Promise<void>>> = {};

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** While one is on its way, asking again waits for the same. */
  next(event: Event): Promise<void> {
    return (this.#awaited[event] ??= this.#take(event).finally(() => {
      this.#awaited[event] = undefined;
    }));
  }

  show(event: Event, scramble: SetUp | undefined): void {
    this.shown = { ...this.shown, [event]: scramble };
  }

  async #take(event: Event): Promise<void> {
    const ready = this.#ready[event] ?? this.#backend.timerScramble(event);
    this.#ready[event] = undefined;
    const scramble = await ready;
    await puzzles.load(scramble.cube.puzzle);
    this.show(event, scramble);
    // A failure is reported when that scramble is wanted.
    (this.#ready[event] = this.#backend.timerScramble(event)).catch(() => {});
  }
}
