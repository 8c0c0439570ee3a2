/** Runs actions one at a time, so that keys pressed in quick succession take effect in order. */
export class Queue {
  #last: Promise<void> = Promise.resolve();
  #added = 0;
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** How many actions have ever been added. */
  get added(): number {
    return this.#added;
  }

  add(action: () => void | Promise<void>): Promise<void> {
    this.#added++;
    this.#last = this.#last.then(action).catch(this.#onError);
    return this.#last;
  }

  /** Settles once every action is done, and no other has come for a while. */
  async idleFor(ms: number): Promise<void> {
    for (let seen; seen !== this.#added;) {
      await this.#last;
      seen = this.#added;
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
    await this.#last;
  }
}
