import type { AnalysisEvent, Finding, Question } from '../backend';
import type { Services } from '../components/page';

/** One topic: its job while there is one, and its latest finding. */
export class Inquiry {
  finished: Finding | null = $state.raw(null);
  /** What a job that is running, or was cancelled, has found so far. */
  partial: Finding | null = $state.raw(null);
  progress: { done: number; elapsedMs: number; building: number | null } | null = $state.raw(null);

  readonly #services: Pick<Services, 'backend' | 'notices'>;
  /** Only the newest job is listened to, so a late answer never overwrites a newer one. */
  #running: { question: Question; startedMs: number } | null = $state.raw(null);

  constructor(services: Pick<Services, 'backend' | 'notices'>) {
    this.#services = services;
  }

  get finding(): Finding | null {
    return this.partial ?? this.finished;
  }

  /** The question of the job that is running. */
  get asked(): Question | null {
    return this.#running?.question ?? null;
  }

  /** Settles when the job ends, in whatever way. */
  run(question: Question): Promise<void> {
    const job = { question, startedMs: performance.now() };
    this.#running = job;
    this.progress = { done: 0, elapsedMs: 0, building: null };
    return new Promise((resolve) => {
      const hear = (event: AnalysisEvent): void => {
        if (job === this.#running) this.#take(event, performance.now() - job.startedMs);
        if (event.kind !== 'progress') resolve();
      };
      this.#services.backend.startAnalysis(question, hear).catch((error: unknown) => {
        hear({ kind: 'cancelled' });
        this.#services.notices.fail(error);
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
    if (event.kind === 'failed') this.#services.notices.fail(event.problem.message);
  }
}
