import type { Course, Drill, Puzzle } from '../../../backend';
import { settings } from '../../../state/settings.svelte';
import { chosenCourse } from '../../shared/lesson';
import type { Links, Page, Services } from '../../shared/page';
import { Primer } from './primer.svelte';

/** Single lessons and drills. A lesson on a real cube is given on Solve, and all else on Play's cube. */
export class Lessons {
  /** Those of the chosen puzzle and course. */
  drills: Drill[] = $state.raw([]);
  showsPrimer = $state(false);
  readonly primer: Primer;

  readonly #page: { puzzle: Puzzle };
  readonly #services: Services;

  constructor(page: { puzzle: Puzzle }, services: Services) {
    [this.#page, this.#services] = [page, services];
    this.primer = new Primer(services);
  }

  chooseCourse(course: Course | null): void {
    if (course) settings.course = { ...course };
    this.#services.queue.add(() => this.refresh());
  }

  start(links: Links, where: 'solve' | 'play'): void {
    this.#open(links, where).teach?.();
  }

  practise(links: Links, drill: Drill): void {
    this.#open(links, 'play').startDrill?.({ ...drill, course: chosenCourse() });
  }

  async refresh(): Promise<void> {
    this.drills = await this.#services.backend.drills(this.#page.puzzle, chosenCourse());
  }

  #open(links: Links, name: string): Page {
    const page = links.open(name);
    page.setPuzzle?.(this.#page.puzzle);
    return page;
  }
}
