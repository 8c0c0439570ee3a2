import {
  problemOf,
  type Action,
  type ChapterView,
  type Colours,
  type CoursePath,
  type LearnPage,
  type MethodStage,
  type Pupil,
  type Puzzle,
  type Sitting,
  type Slide,
} from '../../../backend';
import { Scene } from '../../../scene/scene';
import { Screen } from '../../../scene/screen.svelte';
import { puzzles } from '../../../state/puzzles';
import { settings } from '../../../state/settings.svelte';
import { chosenCourse } from '../../shared/lesson';
import type { Links, Services } from '../../shared/page';
import { isLearnt, triedDrills } from '../../shared/streaks';

const KEYS: Record<string, Action> = { ' ': 'next', ArrowRight: 'next', ArrowLeft: 'back' };

function today(): number {
  const minutes = Date.now() / 60_000 - new Date().getTimezoneOffset();
  return Math.floor(minutes / (24 * 60));
}

/** The path of the course, and the chapter that is open. Rust says what each screen of it has. */
export class CourseState {
  path: CoursePath | null = $state.raw(null);
  /** The code of the open chapter. */
  open: string | null = $state(null);
  slide: Slide | null = $state.raw(null);
  /** The rules, from when they are first asked for. */
  method: MethodStage[] = $state.raw([]);
  showsMethod = $state(false);
  showsRules = $state(false);
  readonly scene = new Scene();
  readonly screen = new Screen(this.scene, false);
  readonly services: Services;

  readonly #page: { puzzle: Puzzle };
  #sittings: Sitting[] = $state.raw([]);

  constructor(page: { puzzle: Puzzle }, services: Services) {
    [this.#page, this.services] = [page, services];
  }

  /** After a chapter's end, a restart shows the path. */
  get saved(): Pick<LearnPage, 'sittings' | 'open'> {
    return { sittings: this.#sittings, open: this.slide?.isOver ? null : this.open };
  }

  restore({ sittings, open }: LearnPage): void {
    [this.#sittings, this.open] = [sittings, open];
  }

  /** A learner who has been removed, here or in another window, gives way to the first. */
  async refresh(): Promise<void> {
    const { backend, learnerLog, notices } = this.services;
    const [pupil, isKept] = [this.#pupil, learnerLog.waiting.length === 0];
    const { learners, warning } = (this.path = await backend.coursePath(pupil));
    notices.warn(warning);
    const [asked, [first] = [0]] = [pupil.course.learner ?? 0, learners[0]];
    if (!isKept || asked !== (settings.learner ?? 0) || learners.some(([id]) => id === asked))
      return;
    settings.learner = first;
    this.close();
    await this.refresh();
  }

  /** The place in a chapter, if it is begun. */
  sittingIn(chapter: string | null): Sitting | undefined {
    const learner = settings.learner ?? 0;
    return this.#sittings.find((it) => it.learner === learner && it.chapter === chapter);
  }

  start(chapter: string): Promise<void> {
    return this.services.queue.add(() => this.#openChapter(chapter));
  }

  /** Shows the open chapter after a restart, and starts a new sitting on a new day. */
  resume(): Promise<void> {
    return this.services.queue.add(async () => {
      const isShown =
        this.slide && (this.slide.isOver || this.sittingIn(this.open)?.day === today());
      if (this.open && !isShown) await this.#openChapter(this.open);
    });
  }

  close(): void {
    this.services.scanner.close();
    [this.open, this.slide, this.showsMethod, this.showsRules] = [null, null, false, false];
  }

  forgetLearner(): void {
    this.#sittings = this.#sittings.filter(({ learner }) => learner !== (settings.learner ?? 0));
  }

  showMethod(where: 'showsMethod' | 'showsRules'): Promise<void> {
    return this.services.queue.add(async () => {
      const course = {
        ...chosenCourse(),
        first: this.sittingIn(this.open)?.first ?? chosenCourse().first,
      };
      this.method = await this.services.backend.methodPage(this.#page.puzzle, course);
      this[where] = true;
    });
  }

  /** Does what a button offers. */
  take(action: Action, links: Links): void {
    const { scanner, queue } = this.services;
    const held = puzzles.layout(this.#page.puzzle).blank.map(() => null);
    if (action === 'leave') this.close();
    else if (action === 'scan') scanner.open({ held, finish: (cube) => this.#show(cube, links) });
    else if (action === 'tap') this.#enterOnSolve(this.#page.puzzle, links);
    else queue.add(() => this.#act(action));
  }

  handleKey({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const action = this.slide && !altKey && !ctrlKey && !metaKey && KEYS[key];
    if (action) this.services.queue.add(() => this.#act(action));
    return Boolean(action);
  }

  get #pupil(): Pupil {
    const ticked = triedDrills().filter(isLearnt);
    return { course: chosenCourse(), puzzle: this.#page.puzzle, day: today(), ticked };
  }

  async #openChapter(chapter: string): Promise<void> {
    const before = this.sittingIn(chapter) ?? null;
    this.open = chapter;
    this.#see(await this.services.backend.openChapter(this.#pupil, chapter, before));
  }

  async #act(action: Action): Promise<void> {
    const sitting = this.sittingIn(this.open);
    this.services.notices.dismiss();
    if (sitting) this.#see(await this.services.backend.actInChapter(sitting, action));
  }

  #see({ sitting, slide, achieved }: ChapterView): void {
    const isOther = (it: Sitting): boolean =>
      it.learner !== sitting.learner || it.chapter !== sitting.chapter;
    this.#sittings = [...this.#sittings.filter(isOther), sitting];
    if (this.open === sitting.chapter) this.slide = slide;
    if (achieved) this.services.learnerLog.keep(achieved);
  }

  /** Solve explains and repairs a cube that has been read wrongly. */
  #show(colours: Colours, links: Links): void {
    this.services.queue.add(() =>
      this.#act({ show: colours }).catch((error: unknown) => {
        if (['unsupported', 'internal'].includes(problemOf(error).code)) throw error;
        this.#enterOnSolve(colours, links);
      }),
    );
  }

  #enterOnSolve(cube: Puzzle | Colours, links: Links): void {
    links.open('solve').enterFor?.((colours) => {
      links.open('learn');
      this.#show(colours, links);
    }, cube);
  }
}
