import { problemOf, type Message } from '../../backend';

const RETRY_MS = 1000;

/** Takes what a user has done to the disk in its order, and keeps trying for as long as that fails. */
export class Outbox<Item, Answer> {
  /** Those that are not there yet. */
  waiting: Item[] = $state.raw([]);
  failure: Message | null = $state.raw(null);
  /** Hears of each that has arrived. */
  onKept?: (answer: Answer) => void;

  readonly #send: (item: Item) => Promise<Answer>;
  #writing: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (item: Item) => Promise<Answer>) {
    this.#send = send;
  }

  keep(item: Item): void {
    this.waiting = [...this.waiting, item];
    this.flush();
  }

  /** Tries now, and says whether all are kept. */
  async flush(): Promise<boolean> {
    await (this.#writing = this.#writing.then(() => this.#write()));
    return !this.failure;
  }

  async #write(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      for (const item of this.waiting) {
        const answer = await this.#send(item);
        this.waiting = this.waiting.slice(1);
        this.onKept?.(answer);
      }
      this.failure = null;
    } catch (error) {
      this.failure = problemOf(error).message;
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    }
  }
}
