import type {
  Backend,
  Effort,
  Problem,
  Solution,
  SolveEvent,
  SolveRequest,
  Step,
} from '../backend';

/** The job that solves the editor's cube, and its latest answer. */
export class Solver {
  solution: Solution | null = $state.raw(null);
  problem: Problem | null = $state.raw(null);
  /** What the job is doing, while there is one. */
  effort: Effort | null = $state(null);
  /** It is proved that no solution is shorter than this. */
  atLeast = $state(0);
  /** The step that the user has marked as their place. A new solution has none. */
  marked: Step | null = $state.raw(null);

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

  /**
   * The answer before stays up until this one comes, so the page does not jump in between. A first
   * answer goes on to shorten by itself.
   */
  async start(request: SolveRequest): Promise<void> {
    const job = ++this.#job;
    const isFirst = request.effort === 'first';
    let finish = (): void => {};
    if (isFirst) [this.#answered, this.atLeast] = [new Promise((resolve) => (finish = resolve)), 0];
    this.effort = request.effort;
    const hear = (event: SolveEvent): void => {
      if (job === this.#job) this.#take(event);
      if (job === this.#job && isFirst && this.solution?.optimal === false && event.kind === 'done')
        // If that cannot start, the first answer stands.
        this.start({ ...request, effort: 'shorten' }).catch(() => {});
      finish();
    };
    await this.#backend.startSolve(request, hear).catch((error: unknown) => {
      hear({ kind: 'cancelled' });
      throw error;
    });
  }

  /** Stops searching and keeps the best solution so far. */
  async stop(): Promise<void> {
    const wasBusy = this.effort !== null;
    this.#job++;
    this.effort = null;
    if (wasBusy) await this.#backend.cancelSolve();
  }

  /** Once the user has taken the solution, it stops changing by itself. */
  async settle(): Promise<void> {
    await this.answered;
    if (this.effort === 'shorten') await this.stop();
  }

  async reset(): Promise<void> {
    this.solution = this.problem = null;
    await this.stop();
  }

  #take(event: SolveEvent): void {
    if (event.kind === 'atLeast') {
      this.atLeast = Math.max(this.atLeast, event.length);
      return;
    }
    if (event.kind === 'improved' || event.kind === 'done') {
      this.solution = this.#better(event.solution);
      this.problem = null;
    } else if (this.effort === 'first' || event.kind === 'failed') {
      this.solution = null;
      this.problem = event.kind === 'failed' ? event.problem : null;
    }
    if (event.kind !== 'improved') this.effort = null;
  }

  /** A search for a shorter solution starts afresh, and first finds some that are no better. */
  #better(found: Solution): Solution {
    const shown = this.solution;
    if (this.effort === 'first' || !shown || found.length < shown.length) return found;
    return found.optimal ? { ...shown, optimal: true } : shown;
  }
}
