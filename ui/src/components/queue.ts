/** Runs actions one at a time, so that keys pressed in quick succession take effect in order. */
export class Queue {
  #last: Promise<void> = Promise.resolve();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  add(action: () => void | Promise<void>): Promise<void> {
    this.#last = this.#last.then(action).catch(this.#onError);
    return this.#last;
  }
}
