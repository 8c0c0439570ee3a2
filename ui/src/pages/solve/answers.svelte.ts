import {
  message,
  type Algorithm,
  type Course,
  type Puzzle,
  type Settings,
  type SolvePage,
  type Solution,
  type Colours,
} from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import { choose, inStages } from '../shared/lesson';
import type { Links, Services } from '../shared/page';
import { isSameWay, isUnderWay, type Route } from '../shared/simulator/position';
import { isSameCube } from '../shared/stickers';
import type { Draft } from './draft.svelte';
import { Goals } from './goal/goals.svelte';
import { Solver } from './solver.svelte';
import { Tutor } from './tutor.svelte';

type SavedAnswers = Pick<SolvePage, 'solutions' | 'showsLesson' | 'goal'>;

/** What follows from the entered cube: its solution, its lesson and the ways to its goal. */
export class Answers {
  /** Each puzzle has its own, so a proof goes on while another puzzle is shown. */
  readonly solvers: ReadonlyMap<Puzzle, Solver>;
  readonly tutor: Tutor;
  readonly goals: Goals;

  readonly #draft: Draft;
  readonly #services: Services;

  constructor(draft: Draft, services: Services) {
    [this.#draft, this.#services] = [draft, services];
    this.tutor = new Tutor(services.backend);
    this.goals = new Goals(services);
    const solverOf = (puzzle: Puzzle): [Puzzle, Solver] => [
      puzzle,
      new Solver(services.backend, puzzles.can(puzzle, 'alwaysShortest')),
    ];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
    this.solvers = new Map(puzzles.able('solve').map(solverOf));
  }

  get solver(): Solver {
    const solver = this.solvers.get(this.#draft.puzzle);
    if (!solver) throw new RangeError(`the ${this.#draft.puzzle} has no solver`);
    return solver;
  }

  /** Whether the solution on the page is still that of the cube before. */
  get isLate(): boolean {
    const start = this.solver.solution?.steps[0]?.before;
    const isOther = start && !isSameCube(start, this.#draft.colours);
    return isOther || this.solver.effort === 'first';
  }

  get saved(): SavedAnswers {
    const solutions = [...this.solvers.values()].flatMap((solver) => solver.saved);
    return { solutions, ...(this.tutor.isWanted && { showsLesson: true }), ...this.goals.saved };
  }

  restore({ solutions, showsLesson, goal }: SavedAnswers): void {
    this.tutor.isWanted = Boolean(showsLesson);
    if (goal) this.goals.goal = goal;
    for (const [puzzle, solver] of this.solvers)
      solver.restore(solutions.filter(({ route }) => puzzles.of(route.start) === puzzle));
  }

  /** Answers the cube as it now is. It runs on the queue. */
  async update(): Promise<void> {
    const { puzzle, colours, blanks, problem, needsConfirming } = this.#draft;
    const { metric, holdFrontCorner } = settings;
    const isReady = blanks === 0 && !problem && !needsConfirming;
    await Promise.all([
      isReady
        ? this.solver.solve({ puzzle, colours, metric, holdFrontCorner })
        : this.solver.clear(),
      this.tutor.update(isReady && puzzles.can(puzzle, 'teach') ? colours : null),
      this.goals.update(isReady && puzzles.can(puzzle, 'aim') ? colours : null),
    ]);
  }

  setPocketOptions(change: Partial<Pick<Settings, 'metric' | 'holdFrontCorner'>>): Promise<void> {
    return this.#services.queue.add(() => {
      Object.assign(settings, change);
      return this.update();
    });
  }

  /** Answers with a lesson of this course, or else with a short solution. Hints on Play do the same. */
  chooseWay(course: Course | null): Promise<void> {
    choose(course);
    return this.showLessons(course !== null);
  }

  showLessons(isWanted: boolean): Promise<void> {
    return this.#services.queue.add(() => {
      this.tutor.isWanted = isWanted;
      return this.tutor.update();
    });
  }

  prove(): Promise<void> {
    return this.#services.queue.add(() => this.solver.prove());
  }

  stop(solver: Solver): Promise<void> {
    return this.#services.queue.add(() => solver.stop());
  }

  /** Follows the lesson from a move, or the solution from its mark. With neither, one that is under way goes on. */
  follow(links: Links, from: number | null = null): Promise<void> {
    return this.#services.queue.add(async () => {
      await this.solver.settle();
      const [{ answer }, { directions }] = [this.solver, this.tutor];
      if (directions) links.open('solve').takeSolution?.(directions.steps, from, directions.lesson);
      else if (answer?.solution.length)
        links.open('solve').takeSolution?.(answer.solution.steps, from ?? answer.marked);
    });
  }

  /** The place in a solution that is followed becomes its mark, so no shorter one replaces it. */
  notePlace(route: Route): void {
    if (route.lesson || !isSameWay(route.steps, this.solver.solution?.steps ?? [])) return;
    this.solver.mark(isUnderWay(route) ? route.done : null);
  }

  openInPlay(links: Links): Promise<void> {
    return this.#services.queue.add(async () => {
      await this.solver.answered;
      if (this.solver.solution) links.open('play').take?.(this.#draft.colours);
    });
  }

  copyMoves(): Promise<void> {
    return this.#services.queue.add(async () => {
      await this.solver.settle();
      const { solution } = this.solver;
      if (!solution) return this.#services.notices.flash(message('solve-nothing-to-copy'));
      await this.#services.backend.writeClipboard(this.#answerInLines(solution).text);
      this.#services.notices.flash(message('solve-copied'));
    });
  }

  async algorithm(): Promise<Algorithm> {
    await this.solver.settle();
    const { text = '', end } = this.solver.solution
      ? this.#answerInLines(this.solver.solution)
      : {};
    return this.#services.backend.algorithmTo(
      end ?? this.#draft.colours,
      this.#draft.scramble,
      text,
    );
  }

  /** The lesson if one is shown, with a line for each stage, and the stickers that it ends at. */
  #answerInLines(solution: Solution): { text: string; end?: Colours } {
    const { lesson, steps = solution.steps } = this.tutor.directions ?? {};
    const moves = steps.map((step) => step.notation);
    return {
      text: lesson ? inStages(lesson, moves).join('\n') : solution.notation,
      end: steps.at(-1)?.after,
    };
  }
}
