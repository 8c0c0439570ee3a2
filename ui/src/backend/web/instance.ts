import { refusal, type JobEvent, type Problem } from '..';
import type { Files, Listing, Work, Write } from './files';
import ApiWorker from './worker?worker&inline';

/** What a worker starts with. */
export interface Setting {
  module: WebAssembly.Module;
  /** Whether that is the one for large jobs. */
  isLarge: boolean;
  files: Files;
  /** The locks that other tabs hold. */
  taken: string[];
  /** Those that this tab held before it was reloaded. */
  former: string[];
  /** The keeper tells of its writes to documents with each answer. A job tells of each at once. */
  isKeeper: boolean;
}

export type Answer = { Ok: unknown } | { Err: Problem };

interface Reply {
  answer: Answer;
  work: Work;
}

export type ToWorker =
  | ({ kind: 'start' } & Setting)
  | { kind: 'files'; files: Listing }
  | { kind: 'ask'; name: string; json: string };

export type FromWorker =
  | ({ kind: 'reply' } & Reply)
  | { kind: 'event'; json: string }
  | { kind: 'write'; write: Write }
  | { kind: 'claim'; path: string };

export function unwrap<T>(answer: Answer): T {
  if ('Err' in answer) throw answer.Err;
  return answer.Ok as T;
}

/** A worker with the API in it, seen from the page. */
export class Instance {
  onEvent?: (event: JobEvent) => void;
  onWrite?: (write: Write) => void;
  onClaim?: (path: string) => void;

  /** Its script is part of the page's, since an update in another tab would delete a file. */
  readonly #worker = new ApiWorker();
  /** Replies come in the order of their requests. */
  readonly #waiting: { resolve(reply: Reply): void; reject(problem: Problem): void }[] = [];
  #failure: Problem | null = null;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === 'reply') this.#waiting.shift()?.resolve(data);
      else if (data.kind === 'event') this.onEvent?.(JSON.parse(data.json));
      else if (data.kind === 'write') this.onWrite?.(data.write);
      else this.onClaim?.(data.path);
    };
    this.#worker.onerror = () => {
      this.#failure = refusal('browser-no-worker');
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    };
  }

  send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  async run(name: string, ...values: unknown[]): Promise<Reply> {
    if (this.#failure) throw this.#failure;
    this.send({ kind: 'ask', name, json: JSON.stringify(values) });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** For a request that stores no document. */
  async ask<T>(name: string, ...values: unknown[]): Promise<T> {
    return unwrap((await this.run(name, ...values)).answer);
  }

  /** Whatever it is doing, nothing more is heard of it. */
  end(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
