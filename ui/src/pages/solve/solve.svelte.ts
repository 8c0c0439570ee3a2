import {
  message,
  type Algorithm,
  type Colours,
  type Lesson,
  type PageDocument,
  type Pasteboard,
  type Pattern,
  type Puzzle,
  type Saved,
  type SolveScreen,
  type Step,
} from '../../backend';
import { Scene } from '../../scene/scene';
import { Screen } from '../../scene/screen.svelte';
import { puzzles } from '../../state/puzzles';
import { savedText } from '../../state/savedText';
import { wide } from '../../widgets/media';
import type { LargeTable } from '../shared/largeTable.svelte';
import type { Links, Page, Services, WayIn } from '../shared/page';
import { isUnderWay, nextStep, type Route } from '../shared/simulator/position';
import { isSameCube } from '../shared/stickers';
import { Answers } from './answers.svelte';
import { Draft } from './draft.svelte';
import { Entering } from './entering.svelte';
import { Following } from './following';
import { takeKey } from './keys';
import { Loading } from './loading';
import { fromSaved, toSaved } from './saved';
import { Trail } from './trail.svelte';

/** The parts of the Solve page, and what the app and the other pages may ask of it. */
export class Solve implements Page {
  readonly draft = new Draft();
  readonly trail = new Trail();
  readonly answers: Answers;
  readonly following: Following;
  readonly entering: Entering;
  readonly loading: Loading;
  readonly largeTable: LargeTable;
  readonly preview = new Scene();
  readonly previewScreen = new Screen(this.preview, false);
  /** Set while another page waits for the cube that is being entered. */
  handOver: ((colours: Colours) => void) | null = $state.raw(null);

  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
    this.largeTable = services.largeTable;
    this.answers = new Answers(this.draft, services);
    this.entering = new Entering(this.draft, this.answers, this.trail, services);
    this.following = new Following(this.trail, services);
    this.loading = new Loading(this.draft, this.entering, this.answers, services);
  }

  get colours(): Colours {
    return this.draft.colours;
  }

  get document(): PageDocument {
    const { states, present } = this.draft.history.timeline;
    const [history, text] = [states.map(toSaved), savedText(this.loading.field.text)];
    const places = { screens: this.trail.screens, ...this.following.saved };
    return { name: 'solve', data: { history, present, text, ...this.answers.saved, ...places } };
  }

  get isFollowing(): boolean {
    return this.trail.shown === 'follow' && this.following.route !== null;
  }

  /** A wide window shows every screen before the last as one. */
  get backSteps(): (() => void)[] {
    const screens = this.trail.screens.filter(
      (screen) => screen === 'follow' || (screen !== 'choose' && !wide.current),
    );
    return screens.map(() => () => (this.following.leave(), this.trail.back()));
  }

  async restore({ solve }: Saved): Promise<void> {
    if (!solve) return;
    for (const { puzzle } of solve.history) await puzzles.load(puzzle);
    this.draft.history.timeline = { states: solve.history.map(fromSaved), present: solve.present };
    this.loading.field.text = solve.text;
    this.answers.restore(solve);
    await this.#services.queue.add(async () => {
      await this.entering.review();
      if (solve.following) await this.following.restore(solve.following);
      for (const screen of solve.screens ?? [this.#furthestScreen]) this.trail.open(screen);
    });
  }

  undo = (): Promise<void> => (this.isFollowing ? this.following : this.entering).undo();
  redo = (): Promise<void> => (this.isFollowing ? this.following : this.entering).redo();
  handleKey = (event: KeyboardEvent): boolean =>
    this.isFollowing ? this.following.handleKey(event) : takeKey(event, this.entering);
  setPuzzle = (puzzle: Puzzle): Promise<void> => (
    this.#leaveFollowing(),
    this.entering.setPuzzle(puzzle)
  );
  paste = (from?: Pasteboard): Promise<void> => this.loading.paste(from);
  take = (colours: Colours): Promise<void> => this.loading.take(colours);
  scanAndFollow = (links: Links): Promise<void> => this.loading.scanAndFollow(links);
  copyMoves = (): Promise<void> => this.answers.copyMoves();
  algorithm = (): Promise<Algorithm> => this.answers.algorithm();
  showLessons = (isWanted: boolean): Promise<void> => this.answers.showLessons(isWanted);
  showGoal = (isWanted: boolean): Promise<void> => this.answers.goals.show(isWanted);

  /** Tapping goes on with a cube that is half entered, and makes room for another after a whole one. */
  begin(way: WayIn): Promise<void> {
    return this.#services.queue.add(() => {
      if (way === 'scan') return this.loading.scan();
      if (way === 'other') return void (this.trail.showsMore = true);
      if (this.draft.isFinished) this.entering.clear();
      this.#show('enter');
    });
  }

  /** Back to the furthest that the user has come with this cube. */
  goOn(): Promise<void> {
    return this.#services.queue.add(() => {
      this.trail.open(this.#furthestScreen);
      if (!isUnderWay(this.#ownRoute)) return;
      this.following.cubes.orient(true);
      this.trail.open('follow');
    });
  }

  takeSolution(steps: Step[], done: number | null, lesson?: Lesson | null): Promise<void> {
    this.following.takeSolution(steps, done, lesson);
    this.#show('answer');
    return this.#show('follow');
  }

  reEnter(colours: Colours): Promise<void> {
    this.take(colours);
    return this.#show('enter');
  }

  enterFor(take: (colours: Colours) => void, cube: Puzzle | Colours): Promise<void> {
    this.showGoal(false);
    if (typeof cube === 'string') {
      this.setPuzzle(cube);
      this.begin('tap');
    } else this.take(cube);
    return this.#services.queue.add(() => void (this.handOver = take));
  }

  /** A cube that has been followed to its end is no longer the user's, so another is asked for. */
  teach(): Promise<void> {
    this.showLessons(true);
    return this.#services.queue.add(() => {
      const route = this.#ownRoute;
      const isSolved =
        this.answers.solver.solution?.length === 0 || (route && !nextStep({ route }));
      this.trail.open(isSolved ? 'choose' : this.#furthestScreen);
    });
  }

  startAfresh(): Promise<void> {
    this.showGoal(false);
    this.#show('choose');
    return this.entering.clear();
  }

  aimAt({ notation, colours }: Pattern): Promise<void> {
    const [{ goals }, { queue, notices }] = [this.answers, this.#services];
    this.setPuzzle(puzzles.of(colours));
    goals.change({ target: { kind: 'pattern', notation }, moves: '' });
    goals.show(true);
    return queue.add(() => {
      if (!goals.start) notices.tell(message('goal-enter-first'));
    });
  }

  copyCube(): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      await backend.writeClipboard(await backend.facelets(this.colours));
      notices.flash(message('notice-stickers-copied'));
    });
  }

  enter(): void {
    this.#services.queue.add(() => this.answers.tutor.refresh());
  }

  leave(): void {
    this.handOver = null;
    this.loading.scanner.close();
    this.following.leave();
    if (this.answers.goals.start) this.showGoal(false);
    this.#services.queue.add(() => this.answers.solver.settle());
  }

  /** What was followed last, if that started from the entered cube. */
  get #ownRoute(): Route | null {
    const { route } = this.following;
    return isSameCube(route?.steps[0]?.before ?? [], this.colours) ? route : null;
  }

  get #furthestScreen(): SolveScreen {
    return this.draft.isUntouched ? 'choose' : this.draft.isFinished ? 'answer' : 'enter';
  }

  #show(screen: SolveScreen): Promise<void> {
    return this.#services.queue.add(() => this.trail.open(screen));
  }

  #leaveFollowing(): void {
    if (this.isFollowing) this.following.stopGuiding();
  }
}
