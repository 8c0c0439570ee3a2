import type { Course, Drill, Puzzle } from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import { chosenCourse } from '../shared/lesson';
import type { Links, Page, Services } from '../shared/page';
import { Primer } from './primer.svelte';

/** The ways to learn. A lesson on a real cube is given on Solve, and all else on Play's cube. */
export class Learn implements Page {
  puzzle = $state(puzzles.usual);
  /** Those of the chosen puzzle and course. */
  drills: Drill[] = $state.raw([]);
  showsPrimer = $state(false);
  readonly primer: Primer;

  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
    this.primer = new Primer(services);
  }

  choosePuzzle(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.#listDrills();
  }

  chooseCourse(course: Course | null): void {
    if (course) settings.course = { ...course };
    this.#listDrills();
  }

  startLesson(links: Links, where: 'solve' | 'play'): void {
    this.#open(links, where).teach?.();
  }

  practise(links: Links, drill: Drill): void {
    this.#open(links, 'play').startDrill?.({ ...drill, course: chosenCourse() });
  }

  /** The course may have been changed on another page. */
  enter(): void {
    this.#listDrills();
  }

  leave(): void {
    this.showsPrimer = false;
  }

  #listDrills(): void {
    const { queue, backend } = this.#services;
    queue.add(async () => void (this.drills = await backend.drills(this.puzzle, chosenCourse())));
  }

  #open(links: Links, name: string): Page {
    const page = links.open(name);
    page.setPuzzle?.(this.puzzle);
    return page;
  }
}
