import type { Course, Solution, Step } from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import { chosenCourse, placeIn } from '../shared/lesson';
import type { Services } from '../shared/page';
import { isSameCube } from '../shared/stickers';
import type { Cubes, Hint } from '../shared/simulator/cubes.svelte';
import {
  nextStep,
  routeAfter,
  routeAt,
  type Position,
  type Route,
} from '../shared/simulator/position';
import { firstSolution } from './firstSolution';

/** The method that hints follow on this cube, unless they take a short way. */
export function courseOf({ drill, cube }: Position): Course | null {
  return (
    drill?.course ?? (settings.teaches && puzzles.can(cube.puzzle, 'teach') ? chosenCourse() : null)
  );
}

/** The moves that are left of the step that a hint is about. */
export function movesOf({ route }: Hint): Step[] {
  const [next, to] = [nextStep({ route }), placeIn(route.lesson, route.done)?.step.to ?? 0];
  return next ? [next, ...route.steps.slice(route.done + 1, to)] : [];
}

/** Gives hints. They keep to one plan while the cube does, or they might lead round in circles. */
export class Coach {
  readonly #cubes: Cubes;
  readonly #services: Services;
  #plan: Route | null = null;

  constructor(cubes: Cubes, services: Services) {
    this.#cubes = cubes;
    this.#services = services;
  }

  /** In a lesson, each hint tells more: which piece, then why, then the moves. */
  async hint(): Promise<void> {
    const [route, told] = [await this.#planFromHere(), this.#cubes.hint?.tells];
    const step = placeIn(route.lesson, route.done)?.step;
    const isFresh = step?.from === route.done && !route.half;
    const tells = isFresh && !told ? 'piece' : isFresh && told === 'piece' ? 'why' : 'moves';
    this.#cubes.showHint({ route, tells });
  }

  /** The whole way from here. A lesson starts afresh, so that it has whole steps. */
  async directions(): Promise<Pick<Route, 'steps' | 'lesson'>> {
    if (courseOf(this.#cubes.position)) return this.#newPlan();
    const route = await this.#planFromHere();
    const next = nextStep({ route });
    return { steps: next ? [next, ...route.steps.slice(route.done + 1)] : [] };
  }

  /** A hint stays up while the learner makes the moves of its step. */
  follow(made: Step, hint: Hint | null): void {
    const route = this.#plan && routeAfter(this.#plan, made);
    if (!route) return;
    this.#plan = route;
    const [was, is] = [hint?.route, route].map((it) => it && placeIn(it.lesson, it.done)?.step);
    if (hint && is && is === was) this.#cubes.showHint({ ...hint, route });
  }

  /** The learner, or their own algorithms, may be changed on another page. */
  forgetLesson(): void {
    if (this.#plan?.lesson?.course.method === 'cfop') this.#plan = null;
  }

  async #planFromHere(): Promise<Route> {
    const [plan, { position }] = [this.#plan, this.#cubes];
    const courses = [plan?.lesson?.course ?? null, courseOf(position)];
    if (!plan || new Set(courses.map(nameOf)).size > 1) return this.#newPlan();
    const isHalfway = plan.half && isSameCube(plan.half.after, position.cube.colours);
    this.#plan = isHalfway ? plan : routeAt(plan, position.cube.colours);
    return this.#plan ?? this.#newPlan();
  }

  async #newPlan(): Promise<Route> {
    const { position } = this.#cubes;
    const [{ cube }, course, { backend }] = [position, courseOf(position), this.#services];
    const solve = (): Promise<Solution> =>
      puzzles.can(cube.puzzle, 'draw')
        ? backend.solveNow(cube.colours)
        : firstSolution(cube, this.#services);
    const { steps, lesson } = course
      ? await backend.teach(cube.colours, course)
      : { ...(await solve()), lesson: null };
    return (this.#plan = { steps, done: 0, half: null, lesson: lesson ?? undefined });
  }
}

function nameOf(course: Course | null): string {
  return course ? `${course.method} ${course.first} ${course.twoLook}` : '';
}
