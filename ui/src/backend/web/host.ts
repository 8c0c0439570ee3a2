import moduleUrl from '#wasm/untwist_wasm_bg.wasm?url';

import { problemOf, type JobEvent, type JobRequest, type Message, type Start } from '..';
import { Database, SITE } from './database';
import { isTable, type Write } from './files';
import { Instance, type Setting } from './instance';
import { Jobs } from './jobs';

/** A first visit has its first solution before a core goes to building tables. */
const BEFORE_BUILDING_MS = 3000;

/** One worker answers requests and keeps the documents, and others run the jobs. */
export class Host {
  readonly #database = new Database();
  readonly #keeper = new Instance();
  #jobs: Jobs | null = null;
  #hasWritten = false;
  #hasAskedToPersist = false;

  /** Tabs start one at a time, so that each sees which files the others have claimed. */
  async start(): Promise<Start> {
    // A plain host may not give the media type that streaming needs.
    const module = await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
    const start = async (): Promise<Start> => {
      const [{ held = [] } = {}] = await Promise.all([
        navigator.locks?.query(),
        this.#database.load(),
      ]);
      const taken = held.map(({ name = '' }) => name.replace(SITE, ''));
      const claims: Promise<unknown>[] = [];
      this.#keeper.onClaim = (path) => claims.push(holdForGood(SITE + path));
      this.#startWorkers({ module, files: this.#database.files, taken });
      const answer = await this.#keeper.ask<Start>('start');
      this.#hasWritten = false;
      await Promise.all(claims);
      return answer;
    };
    // A page that is not served securely has no locks.
    return navigator.locks ? navigator.locks.request(SITE, start) : start();
  }

  /** What a request has written is stored before it is answered. */
  async ask<T>(name: string, ...values: unknown[]): Promise<T> {
    // The worker tells of its writes just before its answer.
    let hasWritten = false;
    const answer = await this.#keeper.ask<T>(name, ...values).finally(() => {
      [hasWritten, this.#hasWritten] = [this.#hasWritten, false];
    });
    if (hasWritten) await this.#commit();
    return answer;
  }

  /** A request that needs the solver's tables and stores nothing. */
  askSolver<T>(name: string, ...values: unknown[]): Promise<T> {
    return (this.#jobs ?? this.#keeper).ask(name, ...values);
  }

  async startJob(request: JobRequest, hear: (event: JobEvent) => void): Promise<void> {
    try {
      const slot = await this.#keeper.ask<string>('slotOf', request);
      this.#jobs?.start(slot, request, async (event) => {
        if (event.kind === 'done' && event.report.kind === 'analysis') {
          const kept = this.ask<Message | null>('keepFinding', event.report.finding);
          event.report.warning ??= await kept.catch((error: unknown) => problemOf(error).message);
        }
        hear(event);
      });
    } catch (error) {
      hear({ kind: 'failed', problem: problemOf(error) });
    }
  }

  async cancelJob(request: JobRequest): Promise<void> {
    const slot = await this.#keeper.ask<string>('slotOf', request);
    this.#jobs?.cancel(slot);
  }

  #startWorkers(setting: Setting): void {
    const startInstance = (): Instance => {
      const instance = new Instance();
      instance.send({ kind: 'start', ...setting });
      instance.onWrite = (write) => {
        // A job's copy of a document may be stale, so only additions to a log are taken from it.
        if (!isTable(write.path) && !write.appends) return;
        this.#take(write, instance);
        this.#database.commit().catch(() => {});
      };
      return instance;
    };
    this.#keeper.send({ kind: 'start', ...setting });
    this.#keeper.onWrite = (write) => {
      this.#hasWritten = true;
      this.#take(write, this.#keeper);
    };
    this.#database.onWrite = (write) => this.#pass(write, null);
    const jobs = (this.#jobs = new Jobs(startInstance));
    if ([...setting.files.keys()].some(isTable)) return;
    setTimeout(async () => {
      // Its memory never shrinks again, so it does nothing else.
      const builder = startInstance();
      await builder.ask('warmUp').catch(() => {});
      builder.end();
      jobs.renew();
    }, BEFORE_BUILDING_MS);
  }

  #take(write: Write, writer: Instance): void {
    this.#database.write(write);
    this.#pass(write, writer);
  }

  #pass(write: Write, writer: Instance | null): void {
    for (const instance of [this.#keeper, ...(this.#jobs?.instances ?? [])])
      if (instance !== writer) instance.send({ kind: 'write', write });
  }

  async #commit(): Promise<void> {
    await this.#database.commit();
    // Without this, a browser may clear the files of a site that is seldom used.
    if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(() => {});
    this.#hasAskedToPersist = true;
  }
}

/** Settles once the lock is held. It is let go when the page ends. */
function holdForGood(name: string): Promise<unknown> {
  return new Promise((held) => {
    if (navigator.locks) navigator.locks.request(name, () => new Promise(() => held(null)));
    else held(null);
  });
}
