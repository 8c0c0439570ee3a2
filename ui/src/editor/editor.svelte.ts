import type { Backend, Colour, Colours, Effort, Settings, Size, SolvePage } from '../backend';
import { clipboardText } from '../components/clipboard';
import { COLOURS, initialOf, initials } from '../components/colours.svelte';
import { counted } from '../components/format';
import { letterOf } from '../components/keys';
import type { LargeTable } from '../components/largeTable.svelte';
import type { Notices } from '../components/notices.svelte';
import type { Page, Services } from '../components/page';
import type { Queue } from '../components/queue';
import { savedText, writeStickers } from '../components/savedText';
import { settings } from '../components/settings.svelte';
import { Scene } from '../scene/scene';
import { Screen } from '../scene/screen.svelte';
import { Draft } from './draft.svelte';
import { stickerBeside, typingOrder } from './net';
import { fromSaved, restoreSolution, savedSolution, toSaved } from './saved';
import { Solver } from './solver.svelte';

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Everything that a user can do on the Solve page. A complete cube is solved without asking. */
export class Editor implements Page {
  readonly draft: Draft;
  readonly solver: Solver;
  readonly largeTable: LargeTable;
  readonly preview = new Scene();
  readonly previewScreen = new Screen(this.preview, false);
  /** What is in the text field. */
  text = $state('');
  brush: Colour = $state('white');

  readonly #backend: Backend;
  readonly #notices: Notices;
  readonly #queue: Queue;
  #strokeHasPainted = false;

  constructor({ backend, layouts, notices, queue, largeTable }: Services) {
    this.largeTable = largeTable;
    this.#backend = backend;
    this.#notices = notices;
    this.#queue = queue;
    this.draft = new Draft(layouts);
    this.solver = new Solver(backend);
  }

  get saved(): SolvePage {
    const { states, present } = this.draft.history.timeline;
    const solution = this.draft.size === '3x3' ? savedSolution(this.solver) : null;
    return { history: states.map(toSaved), present, text: savedText(this.text), solution };
  }

  async restore({ history, present, text, solution }: SolvePage): Promise<void> {
    this.draft.history.timeline = { states: history.map(fromSaved), present };
    this.text = text;
    await this.#infer();
    if (solution?.route.start === writeStickers(this.draft.colours))
      await restoreSolution(this.solver, solution, this.#backend);
    else this.#queue.add(() => this.#review());
  }

  /** Paints with the brush. All the stickers of one drag are undone together. */
  paint(sticker: number, continuesStroke: boolean): Promise<void> {
    const { brush, draft } = this;
    return this.#edit(() => {
      this.#strokeHasPainted &&= continuesStroke;
      // A finger passes over a centre by accident; only a tap means to change one.
      if (continuesStroke && draft.layout.faces.some(({ centre }) => centre === sticker)) return;
      if (draft.paint(sticker, brush, this.#strokeHasPainted)) this.#strokeHasPainted = true;
    });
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

  repair(colours: Colours): Promise<void> {
    return this.#edit(() => this.draft.replace(colours));
  }

  randomise(): Promise<void> {
    return this.#edit(async () => this.draft.load(await this.#backend.randomCube(this.draft.size)));
  }

  /** Takes a cube from another page. */
  open(size: Size, colours: Colours): Promise<void> {
    return this.#edit(() => this.draft.load({ size, colours, scramble: null }));
  }

  loadText(): Promise<void> {
    const { text } = this;
    return this.#edit(() => this.#load(text));
  }

  paste(): Promise<void> {
    return this.#edit(async () => this.#load(await clipboardText(this.#backend)));
  }

  setPocketOptions(change: Partial<Pick<Settings, 'metric' | 'holdFrontCorner'>>): Promise<void> {
    return this.#queue.add(() => {
      Object.assign(settings, change);
      return this.#review();
    });
  }

  /** Leads to the first blank sticker, or else makes sure that there is an answer. */
  solve(): Promise<void> {
    return this.#queue.add(async () => {
      const { draft, solver } = this;
      const blank = typingOrder(draft.layout).find((sticker) => !draft.colours[sticker]);
      if (blank !== undefined) {
        draft.moveCursor(blank);
        this.#notices.say(`${counted(draft.blanks, 'sticker')} still to colour.`);
        return;
      }
      if (!solver.solution && !solver.effort) await this.#startSolver('first');
      await solver.answered;
    });
  }

  prove(): Promise<void> {
    return this.#queue.add(async () => {
      await this.solver.answered;
      if (this.solver.solution) await this.#startSolver('prove');
    });
  }

  stop(): Promise<void> {
    return this.#queue.add(() => this.solver.stop());
  }

  copyMoves(): Promise<void> {
    return this.#queue.add(async () => {
      await this.solver.settle();
      const { solution } = this.solver;
      if (!solution) return this.#notices.say('There is no solution to copy yet.');
      await this.#backend.writeClipboard(solution.notation);
      this.#notices.say('Solution copied.');
    });
  }

  copyCube(): Promise<void> {
    return this.#queue.add(async () => {
      await this.#backend.writeClipboard(await this.#backend.facelets(this.draft.colours));
      this.#notices.say('Stickers copied.');
    });
  }

  leave(): void {
    this.#queue.add(() => this.solver.settle());
  }

  handleKey(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const { draft } = this;
    const withInitial = (key: string | null): Colour | undefined =>
      COLOURS.find((colour) => initialOf(colour) === key?.toUpperCase());
    const colour = withInitial(event.key) ?? withInitial(letterOf(event));
    const arrow = ARROWS[event.key];
    if (colour) this.#edit(() => draft.type(colour));
    else if (arrow)
      this.#edit(() => draft.moveCursor(stickerBeside(draft.layout, draft.cursor, ...arrow)));
    else if (event.key === 'Backspace') this.#edit(() => draft.backspace());
    else if (event.key === 'Delete') this.#edit(() => draft.erase(draft.cursor));
    else if (event.key === 'Enter') this.solve();
    else return false;
    return true;
  }

  #edit(change: () => void | Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      const before = this.draft.entered;
      await change();
      if (this.draft.entered === before) return;
      this.#notices.dismiss();
      await this.#review();
    });
  }

  async #load(text: string): Promise<void> {
    if (!text.trim()) throw new Error('Type stickers or a scramble first.');
    this.draft.load(await this.#backend.readText(text, this.draft.size, initials()));
  }

  async #review(): Promise<void> {
    await this.#infer();
    await (this.draft.blanks > 0 ? this.solver.reset() : this.#startSolver('first'));
  }

  async #infer(): Promise<void> {
    const { entered } = this.draft;
    const filled = entered.includes(null) ? await this.#backend.infer(entered) : entered;
    this.draft.setInferred(entered, filled);
  }

  #startSolver(effort: Effort): Promise<void> {
    const { metric, holdFrontCorner } = settings;
    return this.solver.start({ colours: this.draft.colours, effort, metric, holdFrontCorner });
  }
}
