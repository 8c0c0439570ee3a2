import { refusal, type JobEvent, type Problem } from '..';
import type { Files, Write } from './files';

/** What a worker starts with. */
export interface Setting {
  module: WebAssembly.Module;
  files: Files;
  /** The locks that other tabs hold. */
  taken: string[];
}

type Answer = { Ok: unknown } | { Err: Problem };

export type ToWorker =
  | ({ kind: 'start' } & Setting)
  | { kind: 'write'; write: Write }
  | { kind: 'ask'; name: string; json: string };

export type FromWorker =
  | { kind: 'answer'; answer: Answer }
  | { kind: 'event'; json: string }
  | { kind: 'write'; write: Write }
  | { kind: 'claim'; path: string };

/** A worker with the API in it, seen from the page. */
export class Instance {
  onEvent?: (event: JobEvent) => void;
  onWrite?: (write: Write) => void;
  onClaim?: (path: string) => void;

  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url));
  /** Answers come in the order of their requests. */
  readonly #waiting: ((answer: Answer) => void)[] = [];
  #failure: Problem | null = null;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === 'answer') this.#waiting.shift()?.(data.answer);
      else if (data.kind === 'event') this.onEvent?.(JSON.parse(data.json));
      else if (data.kind === 'write') this.onWrite?.(data.write);
      else this.onClaim?.(data.path);
    };
    this.#worker.onerror = () => {
      const Err = (this.#failure = refusal('browser-no-worker'));
      for (const answer of this.#waiting.splice(0)) answer({ Err });
    };
  }

  send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  async ask<T>(name: string, ...values: unknown[]): Promise<T> {
    if (this.#failure) throw this.#failure;
    this.send({ kind: 'ask', name, json: JSON.stringify(values) });
    const answer = await new Promise<Answer>((resolve) => this.#waiting.push(resolve));
    if ('Err' in answer) throw answer.Err;
    return answer.Ok as T;
  }

  /** Whatever it is doing, nothing more is heard of it. */
  end(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
