import {
  message,
  type Algorithm,
  type Colours,
  type PageDocument,
  type Pasteboard,
  type Pattern,
  type Saved,
} from '../../backend';
import { Scene } from '../../scene/scene';
import { Screen } from '../../scene/screen.svelte';
import { puzzles } from '../../state/puzzles';
import { savedText } from '../../state/savedText';
import type { LargeTable } from '../shared/largeTable.svelte';
import type { Links, Page, Services } from '../shared/page';
import { Answers } from './answers.svelte';
import { Draft } from './draft.svelte';
import { Entering } from './entering.svelte';
import { takeKey } from './keys';
import { Loading } from './loading';
import { fromSaved, toSaved } from './saved';

/** The parts of the Solve page, and what the app and the other pages may ask of it. */
export class Solve implements Page {
  readonly draft = new Draft();
  readonly answers: Answers;
  readonly entering: Entering;
  readonly loading: Loading;
  readonly largeTable: LargeTable;
  readonly preview = new Scene();
  readonly previewScreen = new Screen(this.preview, false);

  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
    this.largeTable = services.largeTable;
    this.answers = new Answers(this.draft, services);
    this.entering = new Entering(this.draft, this.answers, services);
    this.loading = new Loading(this.draft, this.entering, this.answers, services);
  }

  get colours(): Colours {
    return this.draft.colours;
  }

  get document(): PageDocument {
    const { states, present } = this.draft.history.timeline;
    const [history, text] = [states.map(toSaved), savedText(this.loading.field.text)];
    return { name: 'solve', data: { history, present, text, ...this.answers.saved } };
  }

  async restore({ solve }: Saved): Promise<void> {
    if (!solve) return;
    this.draft.history.timeline = { states: solve.history.map(fromSaved), present: solve.present };
    this.loading.field.text = solve.text;
    this.answers.restore(solve);
    await this.#services.queue.add(() => this.entering.review());
  }

  undo = (): Promise<void> => this.entering.undo();
  redo = (): Promise<void> => this.entering.redo();
  handleKey = (event: KeyboardEvent): boolean => takeKey(event, this.entering);
  paste = (from?: Pasteboard): Promise<void> => this.loading.paste(from);
  take = (colours: Colours): Promise<void> => this.loading.take(colours);
  scanAndFollow = (links: Links): Promise<void> => this.loading.scanAndFollow(links);
  copyMoves = (): Promise<void> => this.answers.copyMoves();
  algorithm = (): Promise<Algorithm> => this.answers.algorithm();
  showLessons = (isWanted: boolean): Promise<void> => this.answers.showLessons(isWanted);
  showGoal = (isWanted: boolean): Promise<void> => this.answers.goals.show(isWanted);

  startAfresh(): Promise<void> {
    this.showGoal(false);
    this.entering.clear();
    return this.#services.queue.add(() => this.entering.arrive());
  }

  aimAt({ notation, colours }: Pattern): Promise<void> {
    const [{ goals }, { queue, notices }] = [this.answers, this.#services];
    this.entering.setPuzzle(puzzles.of(colours));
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

  /** The course may have been changed on another page. */
  enter(): void {
    this.#services.queue.add(() => this.answers.tutor.update());
  }

  leave(): void {
    this.loading.scanner.close();
    if (this.answers.goals.start) this.showGoal(false);
    this.#services.queue.add(() => this.answers.solver.settle());
  }
}
