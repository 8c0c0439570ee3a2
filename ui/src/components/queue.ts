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
}
