import type { Backend, SetUp, Puzzle } from '../../backend';

/** The scramble of each puzzle, with the next one ready behind it. */
export class Scrambles {
  shown: Partial<Record<Puzzle, SetUp>> = $state.raw({});

  readonly #backend: Backend;
  readonly #ready: Partial<Record<Puzzle, Promise<SetUp>>> = {};

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async next(puzzle: Puzzle): Promise<void> {
    const ready = this.#ready[puzzle] ?? this.#backend.timerScramble(puzzle);
    this.#ready[puzzle] = undefined;
    this.show(await ready);
    // A failure is reported when that scramble is wanted.
    (this.#ready[puzzle] = this.#backend.timerScramble(puzzle)).catch(() => {});
  }

  show(scramble: SetUp): void {
    this.shown = { ...this.shown, [scramble.cube.puzzle]: scramble };
  }
}
