import type { Asked, FromWorker, ToWorker } from './answering.js';
import { UntwistError } from './error.js';

/** A worker, in Node.js or in a browser. It answers in order. */
export interface Thread {
  send(asked: ToWorker): void;
  end(): void;
  /** A worker that has nothing to do must not keep Node.js running. */
  setBusy?(isBusy: boolean): void;
}

export type StartThread = (hear: (message: FromWorker) => void) => Thread;

interface Waiting {
  asked: Asked;
  resolve(json: string): void;
  reject(reason: unknown): void;
}

/** The requests that are under way. The worker gets one at a time, so that those behind it can leave. */
export class Queue {
  readonly #start: StartThread;
  readonly #waiting = new Set<Waiting>();
  #running: Waiting | undefined;
  #thread: Thread | undefined;
  #builder: Thread | undefined;
  /** They outlast a worker, so that the next need not make them again. */
  #tables: Uint8Array | undefined;
  #hasTables = false;

  constructor(start: StartThread) {
    this.#start = start;
  }

  async ask(asked: Asked, signal?: AbortSignal): Promise<string> {
    signal?.throwIfAborted();
    let abort = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        const waiting = { asked, resolve, reject };
        abort = () => this.#fail(waiting, signal?.reason);
        signal?.addEventListener('abort', abort);
        this.#waiting.add(waiting);
        this.#goOn();
      });
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  /** WebAssembly cannot be interrupted, so a request that is running ends with its worker. */
  #fail(waiting: Waiting | undefined, reason: unknown): void {
    if (waiting) this.#waiting.delete(waiting);
    waiting?.reject(reason);
    if (waiting !== this.#running) return;
    this.#thread?.end();
    this.#thread = this.#running = undefined;
    this.#hasTables = false;
    this.#goOn();
  }

  #hear({ json, wantsTables, fault }: FromWorker): void {
    if (json === undefined) return this.#fail(this.#running, new UntwistError({ message: fault }));
    this.#running?.resolve(json);
    this.#running = undefined;
    if (wantsTables && !this.#builder) this.#buildTables();
    this.#goOn();
  }

  /** In a worker of its own, so that no request waits for them. */
  #buildTables(): void {
    this.#builder = this.#start(({ tables }) => {
      this.#tables = tables;
      this.#builder?.end();
    });
    this.#builder.send('makeTables');
    this.#builder.setBusy?.(false);
  }

  #goOn(): void {
    if (this.#running) return;
    [this.#running] = this.#waiting;
    if (this.#running) {
      this.#waiting.delete(this.#running);
      this.#thread ??= this.#start((message) => this.#hear(message));
      this.#thread.send({
        ...this.#running.asked,
        tables: this.#hasTables ? undefined : this.#tables,
      });
      this.#hasTables = Boolean(this.#tables);
    }
    this.#thread?.setBusy?.(Boolean(this.#running));
  }
}
