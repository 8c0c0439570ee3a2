import {
  message,
  refusal,
  type Algorithm,
  type Backend,
  type Colour,
  type Colours,
  type Course,
  type CubeSource,
  type FaceLayout,
  type Layouts,
  type PageDocument,
  type Pasteboard,
  type Pattern,
  type Repair,
  type Saved,
  type Settings,
  type Size,
  type Solution,
} from '../../backend';
import { COLOURS, initialOf } from '../../cube2d/colours.svelte';
import { Scene } from '../../scene/scene';
import { Screen } from '../../scene/screen.svelte';
import type { Notices } from '../../state/notices.svelte';
import type { Queue } from '../../state/queue';
import { savedText } from '../../state/savedText';
import { settings } from '../../state/settings.svelte';
import { letterOf } from '../../widgets/keys';
import { Field } from '../shared/field.svelte';
import type { LargeTable } from '../shared/largeTable.svelte';
import { choose, inStages } from '../shared/lesson';
import type { Links, Page, Services } from '../shared/page';
import { clipboardText, fromText, offerFaceTurns } from '../shared/pasting';
import { isSameCube, sizeOf } from '../shared/stickers';
import { Draft } from './draft.svelte';
import { Goals } from './goal/goals.svelte';
import { centresOf, stickerBeside, typingOrder } from './net';
import { fromSaved, toSaved } from './saved';
import type { Photo } from './scan/pixels';
import { Scanner } from './scan/scanner.svelte';
import { Solver } from './solver.svelte';
import { Tutor } from './tutor.svelte';

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Everything that a user can do on the Solve page. A complete cube is solved without asking. */
export class Solve implements Page {
  readonly draft: Draft;
  /** Each size has its own, so a proof goes on while the other size is shown. */
  readonly solvers: Record<Size, Solver>;
  readonly tutor: Tutor;
  readonly goals: Goals;
  readonly largeTable: LargeTable;
  readonly layouts: Layouts;
  readonly scanner: Scanner;
  readonly preview = new Scene();
  readonly previewScreen = new Screen(this.preview, false);
  readonly field = new Field();
  brush: Colour = $state('white');
  /** Counts the times that there has been a new answer or a new cube to look at. */
  arrivals = $state(0);

  readonly #backend: Backend;
  readonly #notices: Notices;
  readonly #queue: Queue;
  #strokeHasPainted = false;

  constructor(services: Services) {
    const { backend, layouts, photos, notices, queue, largeTable } = services;
    this.layouts = layouts;
    this.scanner = new Scanner(backend, photos);
    this.largeTable = largeTable;
    this.#backend = backend;
    this.#notices = notices;
    this.#queue = queue;
    this.draft = new Draft(layouts);
    this.tutor = new Tutor(backend);
    this.goals = new Goals(services);
    this.solvers = { '2x2': new Solver(backend, true), '3x3': new Solver(backend, false) };
  }

  get solver(): Solver {
    return this.solvers[this.draft.size];
  }

  /** Whether the solution on the page is still that of the cube before. */
  get isAnswerLate(): boolean {
    const start = this.solver.solution?.steps[0]?.before;
    const isOther = start && !isSameCube(start, this.draft.colours);
    return isOther || this.solver.effort === 'first';
  }

  get colours(): Colours {
    return this.draft.colours;
  }

  get document(): PageDocument {
    const { history, size, colours } = this.draft;
    const { states, present } = history.timeline;
    const otherSolutions = [...this.solvers['2x2'].saved, ...this.solvers['3x3'].saved];
    const isShown = size === '3x3' && isSameCube(otherSolutions.at(-1)?.route.start ?? [], colours);
    const solution = (isShown && otherSolutions.pop()) || null;
    const text = savedText(this.field.text);
    const data = {
      history: states.map(toSaved),
      present,
      text,
      solution,
      otherSolutions,
      ...this.goals.saved,
    };
    return { name: 'solve', data: this.tutor.isWanted ? { ...data, showsLesson: true } : data };
  }

  async restore({ solve }: Saved): Promise<void> {
    if (!solve) return;
    const { history, present, text, solution, otherSolutions } = solve;
    this.draft.history.timeline = { states: history.map(fromSaved), present };
    this.field.text = text;
    this.tutor.isWanted = Boolean(solve.showsLesson);
    if (solve.goal) this.goals.goal = solve.goal;
    const solutions = [...(otherSolutions ?? []), ...(solution ? [solution] : [])];
    for (const [size, solver] of Object.entries(this.solvers))
      solver.restore(solutions.filter(({ route }) => sizeOf(route.start) === size));
    await this.#queue.add(() => this.#review());
  }

  /** Paints with the brush. All the stickers of one drag are undone together. */
  paint(sticker: number, continuesStroke: boolean): Promise<void> {
    const { brush, draft } = this;
    return this.#colour(() => {
      this.#strokeHasPainted &&= continuesStroke;
      // A finger passes over a centre by accident; only a tap means to change one.
      if (continuesStroke && centresOf(draft.layout).includes(sticker)) return;
      if (draft.paint(sticker, brush, this.#strokeHasPainted)) this.#strokeHasPainted = true;
    });
  }

  /** Takes the next colour of the face, and moves the outline on. */
  fill(colour: Colour): Promise<void> {
    const { draft } = this;
    this.brush = colour;
    return this.#queue.add(async () => {
      const { isFinished, face, colours } = draft;
      await this.#apply(() => {
        if (!draft.tap(colour)) this.#notices.flash(message('solve-face-full'));
      }, true);
      draft.finishTap();
      const centre = face.centre ?? -1;
      if (draft.isFaceTapped && draft.colours[centre] !== colours[centre])
        this.#notices.flash(message('solve-centre-tapped'));
      if (!isFinished && draft.isFinished) this.#arrive();
    });
  }

  showFace(face: FaceLayout): Promise<void> {
    return this.#queue.add(() => this.draft.showFace(face));
  }

  startAfresh(): Promise<void> {
    this.goals.show(false);
    this.clear();
    return this.#queue.add(() => this.#arrive());
  }

  select(sticker: number): Promise<void> {
    return this.#queue.add(() => this.draft.moveCursor(sticker));
  }

  undo(): Promise<void> {
    return this.#edit(() => this.draft.history.undo());
  }

  redo(): Promise<void> {
    return this.#edit(() => this.draft.history.redo());
  }

  clear(): Promise<void> {
    return this.#edit(() => this.draft.clear());
  }

  setSize(size: Size): Promise<void> {
    return this.#edit(() => this.draft.setSize(size));
  }

  /** Inferred stickers stay so, and follow the repair. It is dropped if the cube has changed since. */
  repair(repair: Repair): Promise<void> {
    const { draft } = this;
    return this.#edit(() => {
      if (!draft.problem?.repairs.includes(repair)) return;
      draft.replace(draft.entered.map((old, at) => old && (repair.colours[at] ?? null)));
      this.arrivals++;
    });
  }

  /** The user has seen the inferred stickers, and says that their cube has them. */
  confirm(): Promise<void> {
    const { draft } = this;
    const { colours, entered } = draft;
    return this.#edit(() => {
      if (draft.entered === entered && draft.needsConfirming) draft.replace(colours);
    });
  }

  /** The user's cube does not have the inferred stickers, so they become blanks to fill. */
  refuseInference(): Promise<void> {
    const { draft } = this;
    return this.#queue.add(() => {
      if (!draft.needsConfirming) return;
      draft.refuseInference();
      draft.moveCursor(this.#firstBlank ?? draft.cursor);
      this.arrivals++;
    });
  }

  randomise(): Promise<void> {
    return this.#queue.add(() => this.#load({ kind: 'random', size: this.draft.size, rule: null }));
  }

  take(colours: Colours): Promise<void> {
    return this.#queue.add(() => this.#load({ kind: 'stickers', colours, scramble: null }));
  }

  loadText(): Promise<void> {
    const { text } = this.field;
    return this.#queue.add(() => this.field.submit(text, () => this.#read(text)));
  }

  paste(from: Pasteboard = this.#backend): Promise<void> {
    return this.#queue.add(async () => {
      const text = await clipboardText(from).catch(async (error: unknown) => {
        const photos = await this.scanner.pasted(from);
        if (photos.length === 0) throw error;
        this.scan(photos);
      });
      if (text) await this.#read(text);
    });
  }

  /** Opens the scanner: with these photos, or else with the camera. */
  scan(photos: Photo[] = []): void {
    this.scanner.open({ finish: (colours, unsure) => this.#takeScan(colours, unsure) }, photos);
  }

  async scanAndFollow(links: Links): Promise<void> {
    const finish = async (colours: Colours, unsure: number[]): Promise<void> => {
      await this.#takeScan(colours, unsure);
      await this.solver.answered;
      const isSure = unsure.length === 0 && isSameCube(colours, this.colours);
      if (isSure && !this.goals.isWanted) await this.follow(links);
    };
    await this.scanner.open({ finish });
  }

  scanFaceAgain(): Promise<void> {
    return this.#queue.add(() => {
      const { colours, unsure, cursor: sticker, face } = this.draft;
      const again = {
        cube: { colours, unsure, sticker },
        held: face.view.map((at) => colours[at] ?? null),
      };
      this.scanner.open({ again, finish: (colours, unsure) => this.#takeScan(colours, unsure) });
    });
  }

  acceptUnsure(): Promise<void> {
    return this.#queue.add(() => this.draft.acceptUnsure());
  }

  setPocketOptions(change: Partial<Pick<Settings, 'metric' | 'holdFrontCorner'>>): Promise<void> {
    return this.#queue.add(() => {
      Object.assign(settings, change);
      return this.#review();
    });
  }

  /** Answers with a lesson of this course, or else with the fewest moves. Hints on Play do the same. */
  chooseWay(course: Course | null): Promise<void> {
    choose(course);
    return this.showLessons(course !== null);
  }

  showLessons(isWanted: boolean): Promise<void> {
    return this.#queue.add(() => {
      this.tutor.isWanted = isWanted;
      return this.tutor.update();
    });
  }

  showGoal(isWanted: boolean): Promise<void> {
    return this.goals.show(isWanted);
  }

  aimAt({ notation, colours }: Pattern): Promise<void> {
    this.setSize(sizeOf(colours));
    this.goals.change({ target: { kind: 'pattern', notation }, moves: '' });
    this.goals.show(true);
    return this.#queue.add(() => {
      if (!this.goals.start) this.#notices.tell(message('goal-enter-first'));
    });
  }

  /** Leads to the first blank sticker, or else makes sure that there is an answer. */
  solve(): Promise<void> {
    return this.#queue.add(async () => {
      const { draft, solver } = this;
      const blank = this.#firstBlank;
      if (blank !== undefined) {
        draft.moveCursor(blank);
        this.#notices.flash(message('solve-still-blank', { count: draft.blanks }));
        return;
      }
      if (!draft.isFinished) {
        draft.stopTapping();
        this.#arrive();
      }
      if (draft.needsConfirming) this.#notices.flash(message('solve-check-first'));
      await this.#answer();
      await solver.answered;
    });
  }

  prove(): Promise<void> {
    return this.#queue.add(() => this.solver.prove());
  }

  stop(solver: Solver): Promise<void> {
    return this.#queue.add(() => solver.stop());
  }

  /** Follows the lesson from a move, or the solution from its mark. With neither, Play keeps its place. */
  follow(links: Links, from: number | null = null): Promise<void> {
    return this.#queue.add(async () => {
      await this.solver.settle();
      const [{ answer }, { directions }] = [this.solver, this.tutor];
      if (directions) links.open('play').takeSolution?.(directions.steps, from, directions.lesson);
      else if (answer?.solution.length)
        links.open('play').takeSolution?.(answer.solution.steps, answer.marked);
    });
  }

  openInPlay(links: Links): Promise<void> {
    return this.#queue.add(async () => {
      await this.solver.answered;
      if (this.solver.solution) links.open('play').take?.(this.draft.colours);
    });
  }

  copyMoves(): Promise<void> {
    return this.#queue.add(async () => {
      await this.solver.settle();
      const { solution } = this.solver;
      if (!solution) return this.#notices.flash(message('solve-nothing-to-copy'));
      await this.#backend.writeClipboard(this.#answerInLines(solution).text);
      this.#notices.flash(message('solve-copied'));
    });
  }

  async algorithm(): Promise<Algorithm> {
    await this.solver.settle();
    const { text = '', end } = this.solver.solution
      ? this.#answerInLines(this.solver.solution)
      : {};
    return this.#backend.algorithmTo(end ?? this.draft.colours, this.draft.scramble, text);
  }

  copyCube(): Promise<void> {
    return this.#queue.add(async () => {
      await this.#backend.writeClipboard(await this.#backend.facelets(this.draft.colours));
      this.#notices.flash(message('notice-stickers-copied'));
    });
  }

  /** The course may have been changed on another page. */
  enter(): void {
    this.#queue.add(() => this.tutor.update());
  }

  leave(): void {
    this.scanner.close();
    if (this.goals.start) this.goals.show(false);
    this.#queue.add(() => this.solver.settle());
  }

  handleKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const { draft } = this;
    const withInitial = (key: string | null): Colour | undefined =>
      COLOURS.find((colour) => initialOf(colour) === key?.toUpperCase());
    const colour = withInitial(event.key) ?? withInitial(letterOf(event));
    const arrow = ARROWS[event.key];
    if (colour) this.#colour(() => draft.type(colour));
    else if (arrow)
      this.#edit(() => draft.moveCursor(stickerBeside(draft.layout, draft.cursor, ...arrow)));
    else if (event.key === 'Backspace') this.#colour(() => draft.backspace());
    else if (event.key === 'Delete') this.#colour(() => draft.paint(draft.cursor, null));
    else if (event.key === 'Enter') this.solve();
    else return false;
    return true;
  }

  get #firstBlank(): number | undefined {
    return typingOrder(this.draft.layout).find((sticker) => !this.draft.colours[sticker]);
  }

  #edit(change: () => unknown): Promise<void> {
    return this.#queue.add(() => this.#apply(change, false));
  }

  #colour(change: () => unknown): Promise<void> {
    return this.#queue.add(() => this.#apply(change, true));
  }

  /** If the change sets a centre, that says how the cube is held, and the others follow. */
  async #apply(change: () => unknown, setsHold: boolean): Promise<void> {
    const { draft } = this;
    const { entered, chosen } = draft;
    change();
    const hold = setsHold && draft.chosen !== chosen ? draft.chosen : null;
    if (draft.entered === entered && !hold) return;
    this.#notices.dismiss();
    await this.#review(hold);
  }

  /** The outline goes to the first suspect sticker. Typing never gets here, since it skips nothing. */
  #arrive(): void {
    const { layout, problem, unsure } = this.draft;
    const suspect = typingOrder(layout).find((sticker) =>
      (problem?.stickers ?? unsure).includes(sticker),
    );
    if (suspect !== undefined) this.draft.moveCursor(suspect);
    this.arrivals++;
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

  async #read(text: string): Promise<void> {
    if (!text.trim()) throw refusal('solve-no-text');
    await this.#load(fromText(text, this.draft.size));
  }

  #takeScan(colours: Colours, unsure: number[]): Promise<void> {
    return this.#queue.add(() => this.#load({ kind: 'stickers', colours, scramble: null }, unsure));
  }

  async #load(source: CubeSource, unsure: number[] | null = null): Promise<void> {
    const cube = await this.#backend.loadCube(source);
    this.draft.load(cube, unsure);
    this.draft.setReview(cube.review);
    this.#arrive();
    this.#notices.dismiss();
    offerFaceTurns(this.#notices, cube.faceTurns, (faceTurns) => {
      if (source.kind === 'text' && this.field.text === source.text) this.field.text = faceTurns;
      this.#queue.add(() => this.#read(faceTurns));
    });
    await this.#answer();
  }

  async #review(hold: number[] | null = null): Promise<void> {
    this.draft.setReview(await this.#backend.review(this.draft.entered, hold));
    await this.#answer();
  }

  async #answer(): Promise<void> {
    const { size, colours, blanks, problem, needsConfirming } = this.draft;
    const { metric, holdFrontCorner } = settings;
    const isReady = blanks === 0 && !problem && !needsConfirming;
    await Promise.all([
      isReady ? this.solver.solve({ size, colours, metric, holdFrontCorner }) : this.solver.clear(),
      this.tutor.update(isReady ? colours : null),
      this.goals.update(isReady ? colours : null),
    ]);
  }
}
