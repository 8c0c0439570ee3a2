import moduleUrl from '#wasm/untwist_wasm_bg.wasm?url';

import { problemOf, type JobEvent, type JobRequest, type Message, type Start } from '..';
import { claim, formerClaims, inTurn, takenClaims } from './claims';
import { Instance, type Setting } from './instance';
import { Jobs } from './jobs';
import { LargeModule } from './large';
import { SITE } from './site';
import { Store } from './store';
import { partsForDevice, Team } from './team';

/** A first visit has its first solution before a core goes to building tables. */
const BEFORE_BUILDING_MS = 3000;
const DEFAULT_TABLE = 'cache/two-phase-default.table';

/** One worker answers requests and keeps the documents, and others run the jobs. */
export class Host {
  readonly store = new Store(SITE);
  readonly #keeper = new Instance();
  readonly #teams = new Map<string, Team>();
  readonly #large = new LargeModule();
  #jobs: Jobs | null = null;
  #largeJobs: Jobs | null = null;
  #startLargeJobs?: (module: WebAssembly.Module) => Jobs;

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

  /** A request that needs a solver's tables and stores nothing. The second module has the large ones. */
  async askSolver<T>(name: string, ...values: unknown[]): Promise<T> {
    try {
      return await (this.#jobs ?? this.#keeper).ask<T>(name, ...values);
    } catch (error) {
      if (problemOf(error).code !== 'unsupported') throw error;
      return this.askLarge(name, ...values);
    }
  }

  /** A request that only the second module answers. */
  async askLarge<T>(name: string, ...values: unknown[]): Promise<T> {
    return ((await this.#readyLargeJobs()) ?? this.#keeper).ask(name, ...values);
  }

  async startJob(request: JobRequest, hear: (event: JobEvent) => void): Promise<void> {
    try {
      const { slot, hasParts, jobs } = await this.#describe(request);
      this.#teams.get(slot)?.cancel();
      if (jobs && hasParts && request.kind === 'solve')
        return void this.#teams.set(slot, new Team(jobs, slot, request, partsForDevice(), hear));
      jobs?.start(slot, request, async (event) => {
        if (event.kind === 'done' && event.report.kind === 'solve') this.#large.fetchSoon();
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
    // A job whose module cannot be had has never started.
    const job = await this.#describe(request).catch(() => null);
    if (!job) return;
    this.#teams.get(job.slot)?.cancel();
    job.jobs?.cancel(job.slot);
  }

  async #describe(
    request: JobRequest,
  ): Promise<{ slot: string; hasParts: boolean; jobs: Jobs | null }> {
    const [slot, hasParts, isLarge] = await this.#keeper.ask<[string, boolean, boolean]>(
      'describeJob',
      request,
    );
    return { slot, hasParts, jobs: isLarge ? await this.#readyLargeJobs() : this.#jobs };
  }

  async #readyLargeJobs(): Promise<Jobs | null> {
    const module = await this.#large.compiled();
    return (this.#largeJobs ??= this.#startLargeJobs?.(module) ?? null);
  }

  #startWorkers(setting: Omit<Setting, 'isKeeper' | 'isLarge'>): void {
    const start = (instance: Instance, large?: WebAssembly.Module): Instance => {
      instance.send({
        kind: 'start',
        ...setting,
        module: large ?? setting.module,
        isLarge: Boolean(large),
        isKeeper: instance === this.#keeper,
      });
      instance.onWrite = (write) => this.store.add(write, instance);
      return instance;
    };
    const startInstance = (): Instance => start(new Instance());
    start(this.#keeper).onClaim = claim;
    this.store.onFiles = (files, writer) => {
      for (const instance of [
        this.#keeper,
        ...[this.#jobs, this.#largeJobs].flatMap((it) => it?.instances ?? []),
      ])
        if (instance !== writer) instance.send({ kind: 'files', files });
    };
    const jobs = (this.#jobs = new Jobs(startInstance));
    this.#startLargeJobs = (module) => new Jobs(() => start(new Instance(), module));
    if (navigator.serviceWorker?.controller) this.#large.fetchSoon();
    else this.#large.fetchLater();
    if (setting.files.has(DEFAULT_TABLE)) return;
    setTimeout(async () => {
      // Its memory never shrinks again, so it does nothing else.
      const builder = startInstance();
      await builder.ask('warmUp').catch(() => {});
      builder.end();
      jobs.renew();
    }, BEFORE_BUILDING_MS);
  }
}
