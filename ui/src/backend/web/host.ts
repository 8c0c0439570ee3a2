import moduleUrl from '#wasm/untwist_wasm_bg.wasm?url';

import { problemOf, type JobEvent, type JobRequest, type Message, type Start } from '..';
import { claim, formerClaims, inTurn, takenClaims } from './claims';
import { isTable } from './files';
import { Instance, type Setting } from './instance';
import { Jobs } from './jobs';
import { SITE } from './site';
import { Store } from './store';

/** A first visit has its first solution before a core goes to building tables. */
const BEFORE_BUILDING_MS = 3000;

/** One worker answers requests and keeps the documents, and others run the jobs. */
export class Host {
  readonly store = new Store(SITE);
  readonly #keeper = new Instance();
  #jobs: Jobs | null = null;

  async start(): Promise<Start> {
    // A plain host may not give the media type that streaming needs.
    const module = await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
    return inTurn(async () => {
      const [taken] = await Promise.all([takenClaims(), this.store.load()]);
      this.#startWorkers({ module, files: this.store.files, taken, former: formerClaims() });
      return this.ask<Start>('start');
    });
  }

  /** What a request has written is stored before it is answered. */
  ask<T>(name: string, ...values: unknown[]): Promise<T> {
    return this.store.ask(this.#keeper, name, ...values);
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

  #startWorkers(setting: Omit<Setting, 'isKeeper'>): void {
    const start = (instance: Instance): Instance => {
      instance.send({ kind: 'start', ...setting, isKeeper: instance === this.#keeper });
      instance.onWrite = (write) => this.store.add(write, instance);
      return instance;
    };
    const startInstance = (): Instance => start(new Instance());
    start(this.#keeper).onClaim = claim;
    this.store.onFiles = (files, writer) => {
      for (const instance of [this.#keeper, ...(this.#jobs?.instances ?? [])])
        if (instance !== writer) instance.send({ kind: 'files', files });
    };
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
}
