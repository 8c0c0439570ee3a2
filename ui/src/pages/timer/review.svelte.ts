import {
  problemOf,
  type Backend,
  type JobRequest,
  type Message,
  type Puzzle,
  type Solution,
  type SolveLine,
  type SolveReview,
} from '../../backend';
import { puzzles } from '../../state/puzzles';
import { chosenCourse } from '../shared/lesson';

/** What could have been done with one solve's scramble. */
export class Review {
  ways: SolveReview | null = $state.raw(null);
  /** The shortest solution so far. */
  best: Solution | null = $state.raw(null);
  isProving = $state(false);
  problem: Message | null = $state.raw(null);

  readonly #backend: Backend;
  #job: JobRequest | null = null;
  #isClosed = false;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async start(puzzle: Puzzle, { scramble, moves }: SolveLine): Promise<void> {
    try {
      const course = { ...chosenCourse(), method: 'cfop' } as const;
      this.ways = await this.#backend.reviewSolve(puzzle, scramble, moves, course);
      const { colours } = this.ways;
      const prove = puzzles.can(puzzle, 'draw');
      if (prove) this.best = await this.#backend.solveNow(colours);
      if (this.best?.optimal || this.#isClosed || !puzzles.can(puzzle, 'solve')) return;
      const task = { puzzle, colours, metric: 'htm', holdFrontCorner: false } as const;
      const job = { kind: 'solve', ...task, prove, isAside: true } as const;
      [this.#job, this.isProving] = [job, true];
      await this.#backend.startJob(job, (event) => {
        this.isProving = event.kind === 'progress';
        if (event.kind === 'failed') this.problem = event.problem.message;
        const found = 'report' in event && event.report.solution;
        if (found && (found.optimal || found.length < (this.best?.length ?? Infinity)))
          this.best = found;
      });
    } catch (error) {
      this.problem = problemOf(error).message;
    }
  }

  close(): void {
    this.#isClosed = true;
    if (this.#job && this.isProving) this.#backend.cancelJob(this.#job).catch(() => {});
  }
}
