import type {
  Backend,
  EventOf,
  Problem,
  SavedSolution,
  Solution,
  SolveRequest,
} from '../../backend';
import { MAX_UNDO_STEPS } from '../../state/history.svelte';
import { isSameCube } from '../shared/stickers';
import { fromSavedSolution, markIn, toSavedSolution, type Answer } from './saved';

export type Task = Omit<SolveRequest, 'prove'>;

/** A job finds a first solution and goes on to shorten it, or else proves one shortest. */
type Effort = 'first' | 'shorten' | 'prove';

/** The answers for the cubes of one puzzle, and the job that works on the present one. */
export class Solver {
  answer: Answer | null = $state.raw(null);
  /** A shorter solution that waits beside a marked one, or the marked one that it replaced. */
  other: Answer | null = $state.raw(null);
  problem: Problem | null = $state.raw(null);
  /** What the job is doing, while there is one. */
  effort: Effort | null = $state(null);
  /** It is proved that no solution is shorter than this. */
  atLeast = $state(0);
  /** The percentage of the tables that a large cube is waiting for. */
  building: number | null = $state(null);

  readonly #backend: Backend;
  /** Whether solving a cube again gives the same solution at once. Then only marks need keeping. */
  readonly #isRepeatable: boolean;
  #task: Task | null = null;
  /** The answers for earlier cubes, which come back with their cubes. */
  #shelf: SavedSolution[] = $state.raw([]);
  /** The answer before stays up until the next one comes, so the page does not jump in between. */
  #isShelved = $state(true);
  /** Only the newest job is listened to, so a late answer never overwrites a newer one. */
  #job = 0;
  #answered: Promise<void> = Promise.resolve();

  constructor(backend: Backend, isRepeatable: boolean) {
    this.#backend = backend;
    this.#isRepeatable = isRepeatable;
  }

  get solution(): Solution | null {
    return this.answer?.solution ?? null;
  }

  /** The shortest solution that is known, shown or not. */
  get best(): Solution | null {
    const [shown, other] = [this.solution, this.other?.solution];
    return shown && other && other.length < shown.length ? other : shown;
  }

  /** Settles once there is an answer to show. Neither tables nor a shorter one are waited for. */
  get answered(): Promise<void> {
    return this.#answered;
  }

  /** Every answer that is worth keeping, with the one that is shown last. */
  get saved(): SavedSolution[] {
    const isWorthKeeping = (answer: Answer | null): answer is Answer =>
      Boolean(answer?.solution.length) && !(this.#isRepeatable && answer?.marked === null);
    const present = this.#isShelved ? [] : [this.other, this.answer].filter(isWorthKeeping);
    return [...this.#shelf, ...present.map((answer) => toSavedSolution(answer, this.atLeast))];
  }

  restore(saved: SavedSolution[]): void {
    this.#shelf = saved;
  }

  /** Brings back the answer that this cube had, or finds one, which goes on to shorten by itself. */
  async solve(task: Task): Promise<void> {
    if (this.#task && this.#nameOf(task) === this.#nameOf(this.#task)) return;
    await this.#shelve();
    const isOfCube = ({ route }: SavedSolution): boolean => isSameCube(route.start, task.colours);
    const kept = this.#isRepeatable ? [] : this.#shelf.filter(isOfCube);
    const answers = await Promise.all(kept.map((each) => fromSavedSolution(each, this.#backend)));
    [this.#task, this.atLeast] = [task, kept.at(-1)?.atLeast ?? 0];
    const answer = answers.pop();
    if (answer) this.#present(answer, answers.pop() ?? null, kept);
    else await this.#start('first');
  }

  async prove(): Promise<void> {
    await this.answered;
    if (this.best?.optimal === false) await this.#start('prove');
  }

  /** For a cube that is not ready to be solved. */
  async clear(): Promise<void> {
    const stopping = this.#shelve();
    this.answer = this.other = this.problem = null;
    await stopping;
  }

  /** Stops searching and keeps the best solution so far. */
  async stop(): Promise<void> {
    const task = this.effort && this.#task;
    this.#job++;
    this.effort = this.building = null;
    if (task) await this.#backend.cancelJob({ kind: 'solve', ...task, prove: false });
  }

  /** Once the user has taken the solution, it stops changing by itself. */
  async settle(): Promise<void> {
    await this.answered;
    if (this.effort === 'shorten') await this.stop();
  }

  /** Marks a step as the user's place, or with none takes the mark away. */
  mark(step: number | null): void {
    if (!this.answer || this.#isShelved || step === this.answer.marked) return;
    this.answer = { ...this.answer, marked: step };
    this.settle();
  }

  /** Shows the solution that is on offer. One with a mark goes on offer in its turn. */
  takeOther(): void {
    if (!this.other || this.#isShelved) return;
    [this.answer, this.other] = [this.other, this.answer];
    this.#dropNeedlessOffer();
  }

  #nameOf(task: Task): string {
    return JSON.stringify(this.#isRepeatable ? task : task.colours);
  }

  #shelve(): Promise<void> {
    const stopping = this.stop();
    [this.#shelf, this.#isShelved, this.#task] = [this.saved.slice(-MAX_UNDO_STEPS), true, null];
    return stopping;
  }

  #present(answer: Answer, other: Answer | null, offShelf: SavedSolution[]): void {
    this.#shelf = this.#shelf.filter((each) => !offShelf.includes(each));
    [this.answer, this.other, this.problem, this.#isShelved] = [answer, other, null, false];
  }

  async #start(effort: 'first' | 'prove'): Promise<void> {
    if (!this.#task) return;
    const job = ++this.#job;
    let finish = (): void => {};
    if (effort === 'first') this.#answered = new Promise((resolve) => (finish = resolve));
    this.effort = effort;
    const request = { kind: 'solve', ...this.#task, prove: effort === 'prove' } as const;
    await this.#backend.startJob(request, (event) => {
      if (job === this.#job) this.#take(event);
      finish();
    });
  }

  #take(event: EventOf<'solve'>): void {
    const isFirst = this.effort === 'first';
    this.building = 'report' in event ? event.report.building : null;
    if (this.building !== null) return void (this.answer = this.other = null);
    if (event.kind !== 'progress') this.effort = null;
    else if (isFirst) this.effort = 'shorten';
    this.problem = event.kind === 'failed' ? event.problem : null;
    if ('report' in event) {
      const { solution, atLeast } = event.report;
      this.atLeast = Math.max(this.atLeast, atLeast);
      if (solution && isFirst) this.#takeFirst(solution);
      else if (solution) this.#improve(solution);
      // The proof would go on to find a solution that is no shorter than the one at hand.
      if (this.effort === 'prove' && this.best && this.atLeast >= this.best.length) {
        this.#improve({ ...this.best, optimal: true });
        void this.stop();
      }
    } else if (isFirst) this.answer = this.other = this.#task = null;
  }

  #takeFirst(solution: Solution): void {
    const start = solution.steps[0]?.before ?? [];
    const kept = this.#shelf.filter(
      ({ route }) => route.moves === solution.notation && isSameCube(route.start, start),
    );
    this.#present({ solution, marked: kept[0] ? markIn(kept[0]) : null }, null, kept);
  }

  /** A search for a shorter solution starts afresh, and first finds some that are no better. */
  #improve(found: Solution): void {
    const { answer, other, best } = this;
    if (!answer || !best) return;
    if (found.length < best.length) {
      this[answer.marked === null ? 'answer' : 'other'] = { solution: found, marked: null };
      this.#dropNeedlessOffer();
    } else if (found.optimal) {
      const solution = { ...best, optimal: true };
      if (other?.solution === best) this.other = { ...other, solution };
      else this.answer = { ...answer, solution };
    }
  }

  #dropNeedlessOffer(): void {
    if (this.other?.marked === null && this.other.solution !== this.best) this.other = null;
  }
}
