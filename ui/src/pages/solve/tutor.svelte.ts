import type { Backend, Colours, Directions } from '../../backend';
import { chosenCourse } from '../shared/lesson';

/** The lesson on the cube that has been entered, while the user wants one. */
export class Tutor {
  isWanted = $state(false);
  /** Missing too for a cube that is solved. */
  directions: Directions | null = $state.raw(null);

  readonly #backend: Backend;
  #colours: Colours | null = null;
  #asked = '';

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** The course, or the learner's own algorithms, may have been changed on another page. */
  refresh(): Promise<void> {
    if (chosenCourse().method === 'cfop') this.#asked = '';
    return this.update();
  }

  /** Takes a cube that is ready to be solved, or none. Without either, only the course may have changed. */
  async update(colours = this.#colours): Promise<void> {
    this.#colours = colours;
    const [cube, course] = [this.isWanted ? colours : null, chosenCourse()];
    const wanted = JSON.stringify([cube, course]);
    if (wanted === this.#asked) return;
    let answer: Directions | null = null;
    try {
      answer = cube && (await this.#backend.teach(cube, course));
    } finally {
      [this.directions, this.#asked] = [answer?.steps.length ? answer : null, answer ? wanted : ''];
    }
  }
}
