import {
  problemOf,
  type Backend,
  type Message,
  type NewSolve,
  type TimesView,
} from '../../backend';

const RETRY_MS = 1000;

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

export function newSolve(scramble: string, timing: NewSolve['timing']): NewSolve {
  return { id: newId(), date: Math.floor(Date.now() / 1000), scramble, timing };
}

/** Takes solves to the disk in their order, and keeps trying for as long as that fails. */
export class SolveLog {
  /** Those that are not there yet. */
  waiting: NewSolve[] = $state.raw([]);
  failure: Message | null = $state.raw(null);
  /** Hears of each that has arrived, with its session. */
  onKept?: (view: TimesView) => void;

  readonly #backend: Backend;
  #writing: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  keep(solve: NewSolve): void {
    this.waiting = [...this.waiting, solve];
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
      for (const solve of this.waiting) {
        const view = await this.#backend.keepSolve(solve);
        this.waiting = this.waiting.slice(1);
        this.onKept?.(view);
      }
      this.failure = null;
    } catch (error) {
      this.failure = problemOf(error).message;
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    }
  }
}
