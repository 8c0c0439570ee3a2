import type { AnalysisEvent, Finding, Question } from '../backend';
import type { Services } from '../components/page';

/** One topic: its job while there is one, its latest finished finding, and any partial one since. */
export class Inquiry {
  finished: Finding | null = $state.raw(null);
  /** What a job that is running, or was stopped, has found so far. */
  partial: Finding | null = $state.raw(null);
  progress: { done: number; elapsedMs: number; building: number | null } | null = $state.raw(null);
  /** How the last job was stopped, if it did not finish. */
  stop: { kind: 'cancelled' } | { kind: 'failed'; message: string } | null = $state.raw(null);

  readonly #services: Pick<Services, 'backend' | 'notices'>;
  /** Only the newest job is listened to, so a late answer never overwrites a newer one. */
  #running: { question: Question; startedMs: number } | null = $state.raw(null);

  constructor(services: Pick<Services, 'backend' | 'notices'>) {
    this.#services = services;
  }

  /** Whether there is no answer, and no job has been tried for one. */
  get isOpen(): boolean {
    return !this.finished && this.isSettled;
  }

  /** Whether nothing has come after the finished finding, if there is one. */
  get isSettled(): boolean {
    return !this.partial && !this.#running && !this.stop;
  }

  /** The question of the job that is running. */
  get asked(): Question | null {
    return this.#running?.question ?? null;
  }

  /** Takes a finding from an earlier start, unless there is a newer one. */
  recall(finding: Finding): void {
    if (!finding.partial) this.finished ??= finding;
    else if (!this.#running && !this.stop) this.partial = finding;
  }

  /** Settles when the job ends, in whatever way. */
  run(question: Question): Promise<void> {
    const job = { question, startedMs: performance.now() };
    this.#running = job;
    this.partial = this.stop = null;
    this.progress = { done: 0, elapsedMs: 0, building: null };
    return new Promise((resolve) => {
      const hear = (event: AnalysisEvent): void => {
        if (job === this.#running) this.#take(event, performance.now() - job.startedMs);
        if (event.kind !== 'progress') resolve();
      };
      this.#services.backend.startAnalysis(question, hear).catch((error: unknown) => {
        const message = error instanceof Error ? error.message : String(error);
        hear({ kind: 'failed', problem: { code: 'internal', message, stickers: [], repairs: [] } });
      });
    });
  }

  cancel(): void {
    const { backend, notices } = this.#services;
    if (this.#running)
      backend.cancelAnalysis(this.#running.question).catch((error: unknown) => notices.fail(error));
  }

  #take(event: AnalysisEvent, elapsedMs: number): void {
    if (event.kind === 'progress') {
      this.progress = { done: event.done ?? 0, elapsedMs, building: event.building };
      this.partial = event.finding ?? this.partial;
      return;
    }
    this.progress = this.#running = null;
    if (event.kind === 'done') [this.finished, this.partial] = [event.finding, null];
    if (event.kind === 'done' && event.warning) this.#services.notices.fail(event.warning);
    if (event.kind === 'cancelled') this.stop = { kind: 'cancelled' };
    if (event.kind === 'failed') this.stop = { kind: 'failed', message: event.problem.message };
  }
}
