import type { EventOf, JobEvent, JobRequest, Solution } from '..';
import type { Jobs } from './jobs';

type Request = Extract<JobRequest, { kind: 'solve' }>;
type Runner = Pick<Jobs, 'start' | 'cancel'>;

/** Each worker has tables of its own, of up to 200 MB. */
const MOST_PARTS = 4;

export function partsForDevice(): number {
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 2;
  return Math.max(1, Math.floor(Math.min(navigator.hardwareConcurrency, gigabytes, MOST_PARTS)));
}

/**
 * Runs a proof, or the shortening of a large cube's solution, as parts in several workers, and
 * tells of them as of one job.
 */
export class Team {
  readonly #jobs: Runner;
  readonly #slot: string;
  readonly #request: Request;
  readonly #hear: (event: JobEvent) => void;
  /** For each part: it is proved that its share has no shorter solution. */
  readonly #bounds: number[];
  readonly #running = new Set<number>();
  #best: Solution | null = null;
  #hasHelpers = false;
  #isOver = false;

  constructor(
    jobs: Runner,
    slot: string,
    request: Request,
    count: number,
    hear: (event: JobEvent) => void,
  ) {
    [this.#jobs, this.#slot, this.#request, this.#hear] = [jobs, slot, request, hear];
    this.#bounds = Array.from({ length: count }, () => 0);
    this.#start(0);
  }

  cancel(): void {
    this.#end({ kind: 'cancelled' });
  }

  #slotOf(part: number): string {
    return part === 0 ? this.#slot : `${this.#slot}-part-${part}`;
  }

  #start(part: number): void {
    this.#running.add(part);
    const request: Request = { ...this.#request, part: [part, this.#bounds.length] };
    this.#jobs.start(this.#slotOf(part), request, (event) => {
      if (event.kind !== 'progress') this.#running.delete(part);
      if (!this.#isOver) this.#take(part, event as EventOf<'solve'>);
    });
  }

  #take(part: number, event: EventOf<'solve'>): void {
    if (!('report' in event)) {
      // Only a proof needs every part.
      if (part === 0 || this.#request.prove) this.#end(event);
      else if (this.#running.size === 0) this.#finish(false);
      return;
    }
    const { solution, atLeast, building } = event.report;
    const [before, isShorter] = [
      Math.min(...this.#bounds),
      solution && solution.length < (this.#best?.length ?? Infinity),
    ];
    if (isShorter) this.#best = solution;
    this.#bounds[part] = Math.max(
      this.#bounds[part] ?? 0,
      solution?.optimal ? solution.length : atLeast,
    );
    // With a first solution, the tables that it took are in the cache.
    if (solution && !solution.optimal && event.kind === 'progress') this.#startHelpers();
    const bound = this.#hasHelpers ? Math.min(...this.#bounds) : (this.#bounds[0] ?? 0);
    const isProved = bound >= (this.#best?.length ?? Infinity);
    if (this.#running.size === 0 || (isProved && this.#hasHelpers)) return this.#finish(isProved);
    if (!isShorter && bound <= before && building === null) return;
    const news = solution && isShorter ? { ...solution, optimal: isProved } : null;
    this.#hear({
      kind: 'progress',
      report: { kind: 'solve', solution: news, atLeast: bound, building },
    });
  }

  #startHelpers(): void {
    if (this.#hasHelpers) return;
    this.#hasHelpers = true;
    for (let part = 1; part < this.#bounds.length; part++) this.#start(part);
  }

  #finish(optimal: boolean): void {
    const solution = this.#best && { ...this.#best, optimal };
    this.#end({ kind: 'done', report: { kind: 'solve', solution, atLeast: 0, building: null } });
  }

  #end(event: JobEvent): void {
    if (this.#isOver) return;
    this.#isOver = true;
    for (const part of [...this.#running]) this.#jobs.cancel(this.#slotOf(part));
    this.#hear(event);
  }
}
