import type { SavedPart } from '../backend';
import { messageOf } from './notices.svelte';
import type { Services } from './page';

/** After a save, further changes gather for this long. */
const PAUSE_MS = 100;
const RETRY_MS = 1000;

/** Keeps one file in step with some state. */
export class Saver {
  /** Why the latest state is not saved, for as long as it isn't. */
  failure: string | null = $state(null);

  readonly #read: () => SavedPart;
  readonly #services: Pick<Services, 'backend' | 'notices'>;
  #isResting = $state(false);
  /** What the file has or is about to get; nothing once a save has failed. */
  #sent: string | null;
  #writing: Promise<void> = Promise.resolve();

  constructor(read: () => SavedPart, services: Pick<Services, 'backend' | 'notices'>) {
    this.#read = read;
    this.#services = services;
    this.#sent = JSON.stringify(read());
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
    const part = this.#read();
    const text = JSON.stringify(part);
    if (text === this.#sent) return false;
    this.#sent = text;
    this.#writing = this.#writing.then(() => this.#write(part));
    return true;
  }

  async #write(part: SavedPart): Promise<void> {
    try {
      const warning = await this.#services.backend.savePart(part);
      if (warning) this.#services.notices.fail(warning);
      this.failure = null;
    } catch (error) {
      [this.failure, this.#sent] = [messageOf(error), null];
    }
  }
}
