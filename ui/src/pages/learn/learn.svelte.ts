import type { Change, LearnView, PageDocument, Puzzle, Saved } from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import type { Page, Services } from '../shared/page';
import { setStreak, triedDrills } from '../shared/streaks';
import { CourseState } from './course/course.svelte';
import { Lessons } from './lessons/lessons.svelte';
import { Trainer } from './trainer/trainer.svelte';

/** The three ways to learn, and whose turn it is. */
export class Learn implements Page {
  view: LearnView = $state('course');
  puzzle = $state(puzzles.usual);
  showsLearners = $state(false);
  readonly course: CourseState;
  readonly lessons: Lessons;
  readonly trainer: Trainer;
  readonly services: Services;

  constructor(services: Services) {
    this.services = services;
    this.course = new CourseState(this, services);
    this.lessons = new Lessons(this, services);
    this.trainer = new Trainer(this, services);
    services.learnerLog.onKept = (warning) => {
      services.notices.warn(warning);
      if (services.learnerLog.waiting.length === 0) this.#refresh();
    };
  }

  get document(): PageDocument {
    return { name: 'learn', data: { view: this.view, puzzle: this.puzzle, ...this.course.saved } };
  }

  get backSteps(): (() => void)[] {
    const { course, trainer } = this;
    return course.open || course.showsMethod || trainer.drill ? [() => this.#close()] : [];
  }

  restore({ learn }: Saved): void {
    if (!learn) return;
    [this.view, this.puzzle] = [learn.view, learn.puzzle];
    this.course.restore(learn);
  }

  /** The day, the course or a learner's work may have changed meanwhile. */
  enter(): void {
    this.#refresh();
    this.course.resume();
  }

  leave(): void {
    this.services.scanner.close();
    this.trainer.clock.end(performance.now());
    this.lessons.showsPrimer = this.showsLearners = this.course.showsRules = false;
  }

  handleKey(event: KeyboardEvent): boolean {
    if (this.trainer.drill) return this.trainer.handleKey(event);
    return this.course.handleKey(event);
  }

  show(view: LearnView): void {
    this.view = view;
    this.#refresh();
  }

  choosePuzzle(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.#refresh();
  }

  chooseLearner(id: number): void {
    settings.learner = id;
    this.#refresh();
  }

  addLearner(): void {
    settings.learner = crypto.getRandomValues(new Uint32Array(1))[0];
    this.keep({ name: '' });
  }

  removeLearner(): void {
    for (const code of triedDrills()) setStreak(code, 0);
    this.course.forgetLearner();
    this.keep('remove');
  }

  /** Keeps something that the present learner has done. */
  keep(change: Change): void {
    this.services.learnerLog.keep({ learner: settings.learner ?? 0, change });
  }

  #close(): void {
    this.course.close();
    this.trainer.stop();
  }

  #refresh(): Promise<void> {
    return this.services.queue.add(async () => {
      await this.course.refresh();
      if (this.view !== 'course') await this[this.view].refresh();
    });
  }
}
