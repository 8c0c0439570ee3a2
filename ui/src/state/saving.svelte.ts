import { dequal } from 'dequal/lite';

import { problemOf, type Message } from '../backend';
import type { Notices } from './notices.svelte';

/** After a save, further changes gather for this long. */
const PAUSE_MS = 100;
const RETRY_MS = 1000;

/** Saves a value, given the one that the file is known to hold. It may come back with a warning. */
type Write<T> = (value: T, saved: T | null) => Promise<Message | null>;

/** Keeps one file in step with some state. */
export class Saver<T> {
  /** Why the latest state is not saved, for as long as it isn't. */
  failure: Message | null = $state.raw(null);

  readonly #read: () => T;
  readonly #write: Write<T>;
  readonly #notices: Notices;
  #isResting = $state(false);
  /** What the file has or is about to get; nothing once a save has failed. */
  #sent: T | null;
  /** What the last save left in the file, if it worked. */
  #saved: T | null = null;
  #writing: Promise<void> = Promise.resolve();

  constructor(read: () => T, write: Write<T>, notices: Notices) {
    this.#read = read;
    this.#write = write;
    this.#notices = notices;
    this.#sent = read();
  }

  /** As an effect, it saves each change, and tries again after a failure. */
  watch(): void {
    if (this.#isResting || !this.#send()) return;
    this.#isResting = true;
    const wake = (): void => void (this.#isResting = false);
    this.#writing.then(() => setTimeout(wake, this.failure ? RETRY_MS : PAUSE_MS));
  }

  /** Saves without a pause, and says whether that worked. */
  async flush(): Promise<boolean> {
    this.#send();
    await this.#writing;
    return !this.failure;
  }

  #send(): boolean {
    const value = this.#read();
    if (dequal(value, this.#sent)) return false;
    this.#sent = value;
    this.#writing = this.#writing.then(() => this.#save(value));
    return true;
  }

  async #save(value: T): Promise<void> {
    try {
      this.#notices.warn(await this.#write(value, this.#saved));
      [this.failure, this.#saved] = [null, value];
    } catch (error) {
      [this.failure, this.#sent, this.#saved] = [problemOf(error).message, null, null];
    }
  }
}
