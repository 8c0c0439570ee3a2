import type {
  EventOf,
  Found,
  JobEvent,
  Metric,
  Puzzle,
  Question,
  Rule,
  Size,
  Topic,
} from '../../backend';
import type { Services } from '../shared/page';
import { accuracyOf, scopeOf, type Accuracy, type Scope } from './scope';

/** The parts of a question that say what it is about. */
export interface Subject {
  method: Question['method'];
  size?: Size;
  puzzle?: Puzzle;
  rule?: Rule;
  metric?: Metric;
}

/** One topic: its job while there is one, its latest finished finding, and any partial one since. */
export class Inquiry {
  readonly topic: Topic;
  finished: Found | null = $state.raw(null);
  /** What a job that is running, or was stopped, has found so far. */
  partial: Found | null = $state.raw(null);
  progress: { done: number; elapsedMs: number; building: number | null } | null = $state.raw(null);
  /** How the last job was stopped, if it did not finish. */
  stop: Exclude<JobEvent, { report: unknown }> | null = $state.raw(null);

  readonly #services: Pick<Services, 'backend' | 'notices'>;
  /** Only the newest job is listened to, so a late answer never overwrites a newer one. */
  #running: { question: Question; startedMs: number } | null = $state.raw(null);

  constructor(topic: Topic, services: Pick<Services, 'backend' | 'notices'>) {
    this.topic = topic;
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

  get scope(): Scope {
    return scopeOf(this.topic.example);
  }

  /** That of the finished finding, unless there is only a partial one. */
  get accuracy(): Accuracy {
    return accuracyOf(this.topic.example, !this.finished && this.partial !== null);
  }

  /** The question of the job that is running. */
  get asked(): Question | null {
    return this.#running?.question ?? null;
  }

  isAbout({ method, size, puzzle, rule, metric }: Subject): boolean {
    const own: Subject = this.topic.example;
    return (
      own.method === method &&
      own.size === size &&
      own.puzzle === puzzle &&
      own.rule === rule &&
      own.metric === metric
    );
  }

  /** Takes a finding from an earlier start, unless there is a newer one. */
  recall(finding: Found): void {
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
      this.#services.backend.startJob({ kind: 'analysis', question }, (event) => {
        if (job === this.#running) this.#take(event, performance.now() - job.startedMs);
        if (event.kind !== 'progress') resolve();
      });
    });
  }

  cancel(): void {
    const { backend, notices } = this.#services;
    if (this.#running)
      backend
        .cancelJob({ kind: 'analysis', question: this.#running.question })
        .catch((error: unknown) => notices.fail(error));
  }

  #take(event: EventOf<'analysis'>, elapsedMs: number): void {
    if (event.kind !== 'progress') this.progress = this.#running = null;
    if (!('report' in event)) return void (this.stop = event);
    const { done, finding, building, warning } = event.report;
    this.#services.notices.warn(warning);
    if (event.kind === 'done') return void ([this.finished, this.partial] = [finding, null]);
    this.progress = { done: done ?? 0, elapsedMs, building };
    this.partial = finding ?? this.partial;
  }
}
