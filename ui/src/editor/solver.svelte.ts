import type { Backend, Problem, Solution, SolveEvent, SolveRequest } from '../backend';

/** The job that solves the editor's cube, and its latest answer. */
export class Solver {
  solution: Solution | null = $state.raw(null);
  problem: Problem | null = $state.raw(null);
  activity: 'idle' | 'solving' | 'shortening' = $state('idle');

  readonly #backend: Backend;
  /** Only the newest job is listened to, so a late answer never overwrites a newer one. */
  #job = 0;
  #answered: Promise<void> = Promise.resolve();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Settles once there is an answer to show; a search for a shorter one is not waited for. */
  get answered(): Promise<void> {
    return this.#answered;
  }

  /** The answer before stays up until this one comes, so the page does not jump in between. */
  async start(request: SolveRequest): Promise<void> {
    const job = ++this.#job;
    let finish = (): void => {};
    if (!request.keepShortening) this.#answered = new Promise((resolve) => (finish = resolve));
    this.activity = request.keepShortening ? 'shortening' : 'solving';
    const hear = (event: SolveEvent): void => {
      if (job === this.#job) this.#take(event);
      if (event.kind !== 'improved') finish();
    };
    await this.#backend.startSolve(request, hear).catch((error: unknown) => {
      hear({ kind: 'cancelled' });
      throw error;
    });
  }

  /** Stops searching and keeps the best solution so far. */
  async stop(): Promise<void> {
    const wasBusy = this.activity !== 'idle';
    this.#job++;
    this.activity = 'idle';
    if (wasBusy) await this.#backend.cancelSolve();
  }

  async reset(): Promise<void> {
    this.solution = this.problem = null;
    await this.stop();
  }

  #take(event: SolveEvent): void {
    if (event.kind === 'improved' || event.kind === 'done') {
      this.solution = this.#better(event.solution);
      this.problem = null;
    } else if (this.activity === 'solving' || event.kind === 'failed') {
      this.solution = null;
      this.problem = event.kind === 'failed' ? event.problem : null;
    }
    if (event.kind !== 'improved') this.activity = 'idle';
  }

  /** A search for a shorter solution starts afresh, and first finds some that are no better. */
  #better(found: Solution): Solution {
    const shown = this.solution;
    if (this.activity !== 'shortening' || !shown || found.length < shown.length) return found;
    return found.optimal ? { ...shown, optimal: true } : shown;
  }
}
