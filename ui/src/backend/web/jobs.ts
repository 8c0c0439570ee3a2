import { problemOf, type JobEvent, type JobRequest } from '..';
import type { Instance } from './instance';

const MOST_IDLE = 2;

type Hear = (event: JobEvent) => void;

/**
 * Runs each job in a worker of its own. Without shared memory, a job can only be cancelled by
 * ending its worker, so a spare one is kept ready.
 */
export class Jobs {
  readonly #start: () => Instance;
  readonly #running = new Map<string, { instance: Instance; hear: Hear }>();
  readonly #answering = new Set<Instance>();
  #idle: Instance[];
  /** Those that were started before the present tables were there. */
  #outdated = new WeakSet<Instance>();

  constructor(start: () => Instance) {
    this.#start = start;
    this.#idle = [this.#ready()];
  }

  get instances(): Instance[] {
    const running = [...this.#running.values()].map(({ instance }) => instance);
    return [...this.#idle, ...this.#answering, ...running];
  }

  /** A short request that needs the solver's tables, which a spare worker has loaded already. */
  async ask<T>(name: string, ...values: unknown[]): Promise<T> {
    const instance = this.#idle.pop() ?? this.#start();
    this.#answering.add(instance);
    let isSound = false;
    try {
      const answer = await instance.ask<T>(name, ...values);
      isSound = true;
      return answer;
    } finally {
      this.#answering.delete(instance);
      this.#release(instance, isSound);
    }
  }

  start(slot: string, request: JobRequest, hear: Hear): void {
    this.cancel(slot);
    const instance = this.#idle.pop() ?? this.#start();
    this.#running.set(slot, { instance, hear });
    instance.onEvent = (event) => {
      if (event.kind !== 'progress') this.#finish(slot, instance, event.kind === 'done');
      hear(event);
    };
    instance
      .ask('runJob', request)
      .catch((error: unknown) => instance.onEvent?.({ kind: 'failed', problem: problemOf(error) }));
    if (this.#idle.length === 0) this.#idle.push(this.#ready());
  }

  cancel(slot: string): void {
    const job = this.#running.get(slot);
    if (job) this.#finish(slot, job.instance, false);
    job?.hear({ kind: 'cancelled' });
  }

  /** Later jobs get workers that have read the cache afresh. */
  renew(): void {
    this.#outdated = new WeakSet(this.instances);
    for (const instance of this.#idle.splice(0, Infinity, this.#ready())) instance.end();
  }

  #finish(slot: string, instance: Instance, isSound: boolean): void {
    this.#running.delete(slot);
    this.#release(instance, isSound);
  }

  /** A worker that has done its job well takes the next, since its tables are loaded. */
  #release(instance: Instance, isSound: boolean): void {
    if (isSound && !this.#outdated.has(instance)) this.#idle.push(instance);
    else instance.end();
    if (this.#idle.length > MOST_IDLE) this.#idle.shift()?.end();
  }

  #ready(): Instance {
    const instance = this.#start();
    // A failure is reported by its first job.
    instance.ask('makeReady').catch(() => {});
    return instance;
  }
}
