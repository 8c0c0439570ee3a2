import type { Backend, SetUp, Size } from '../../backend';

/** The scramble of each size, with the next one ready behind it. */
export class Scrambles {
  shown: Partial<Record<Size, SetUp>> = $state.raw({});

  readonly #backend: Backend;
  readonly #ready: Partial<Record<Size, Promise<SetUp>>> = {};

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async next(size: Size): Promise<void> {
    const ready = this.#ready[size] ?? this.#backend.timerScramble(size);
    this.#ready[size] = undefined;
    this.show(await ready);
    // A failure is reported when that scramble is wanted.
    (this.#ready[size] = this.#backend.timerScramble(size)).catch(() => {});
  }

  show(scramble: SetUp): void {
    this.shown = { ...this.shown, [scramble.cube.size]: scramble };
  }
}
