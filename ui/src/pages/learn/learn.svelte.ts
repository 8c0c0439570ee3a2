import type { Course, Drill } from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import { chosenCourse } from '../shared/lesson';
import type { Links, Page, Services } from '../shared/page';
import { Primer } from './primer.svelte';

/** The ways to learn. A lesson on a real cube is given on Solve, and all else on Play's cube. */
export class Learn implements Page {
  puzzle = $state(puzzles.usual);
  showsPrimer = $state(false);
  readonly primer: Primer;

  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
    this.primer = new Primer(services);
  }

  drills(): Promise<Drill[]> {
    return this.#services.backend.drills(this.puzzle, chosenCourse());
  }

  chooseCourse(course: Course | null): void {
    if (course) settings.course = { ...course };
  }

  startLesson(links: Links, where: 'solve' | 'play'): void {
    this.#open(links, where).teach?.();
  }

  practise(links: Links, drill: Drill): void {
    this.#open(links, 'play').startDrill?.({ ...drill, course: chosenCourse() });
  }

  leave(): void {
    this.showsPrimer = false;
  }

  #open(links: Links, name: string): Page {
    const page = links.open(name);
    page.setPuzzle?.(this.puzzle);
    return page;
  }
}
