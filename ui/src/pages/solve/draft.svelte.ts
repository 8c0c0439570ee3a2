import type {
  Colour,
  Colours,
  FaceLayout,
  Layout,
  Layouts,
  LoadedCube,
  Problem,
  Review,
  Size,
} from '../../backend';
import { History } from '../../state/history.svelte';
import { isSameCube } from '../shared/stickers';
import { centresOf, faceOf, typingOrder } from './net';

export interface Entered {
  colours: Colours;
  /** The moves that made this cube, while it is still an untouched random one. */
  scramble: string | null;
  /** The place in the typing order; one past its end once the last sticker is typed. */
  caret: number;
  /** The centres that the user has set. The others follow from them. */
  chosen: number[];
  /** On a scanned cube, the close calls that the user has not looked at yet. Null on any other. */
  unsure: number[] | null;
}

/** Each size keeps its own cube, so changing size loses nothing. */
export interface Snapshot {
  size: Size;
  cubes: Record<Size, Entered>;
}

function blank(layout: Layout): Entered {
  return { colours: layout.blank, scramble: null, caret: 0, chosen: [], unsure: null };
}

/** The stickers that the user has entered, and those inferred from them. */
export class Draft {
  readonly history: History<Snapshot>;
  /** Why no cube has these stickers. */
  problem: Problem | null = $state.raw(null);
  /** Whether the user has to confirm the inferred stickers before the cube is solved. */
  needsConfirming = $state(false);

  readonly #layouts: Layouts;
  /** The last inference. It stays up while the next is on its way, so that nothing flickers. */
  #inferred: Colours = $state.raw([]);

  constructor(layouts: Layouts) {
    this.#layouts = layouts;
    this.history = new History({
      size: '3x3',
      cubes: { '2x2': blank(layouts['2x2']), '3x3': blank(layouts['3x3']) },
    });
  }

  get size(): Size {
    return this.history.present.size;
  }

  get layout(): Layout {
    return this.#layouts[this.size];
  }

  get entered(): Colours {
    return this.#cube.colours;
  }

  get chosen(): number[] {
    return this.#cube.chosen;
  }

  get isScanned(): boolean {
    return this.#cube.unsure !== null && this.blanks === 0;
  }

  get unsure(): number[] {
    return this.#cube.unsure ?? [];
  }

  /** Whether nothing has been entered yet. */
  get isUntouched(): boolean {
    return isSameCube(this.entered, this.layout.blank);
  }

  get scramble(): string | null {
    return this.#cube.scramble;
  }

  /** What is shown: entered where there is one, else inferred. */
  readonly colours: Colours = $derived.by(() => {
    const inferred = this.#inferred.length === this.entered.length ? this.#inferred : [];
    return this.entered.map((colour, at) => colour ?? inferred[at] ?? null);
  });

  get blanks(): number {
    return this.colours.filter((colour) => !colour).length;
  }

  /** The sticker that typing fills next. */
  get cursor(): number {
    const order = typingOrder(this.layout);
    return order[Math.min(this.#cube.caret, order.length - 1)] ?? 0;
  }

  get face(): FaceLayout {
    return faceOf(this.layout, this.cursor);
  }

  isInferred(sticker: number): boolean {
    return !this.entered[sticker] && Boolean(this.colours[sticker]);
  }

  /** How many more stickers of a colour the cube needs; negative when it has too many. */
  left(colour: Colour): number {
    return this.layout.side ** 2 - this.colours.filter((other) => other === colour).length;
  }

  /** Centres that have turned to go with the chosen ones become part of the last step. */
  setReview({ entered, colours, problem, needsConfirming }: Review): void {
    if (!isSameCube(entered, this.entered)) this.history.amend(this.#with({ colours: entered }));
    this.#inferred = colours.map((colour, at) => (this.entered[at] ? null : colour));
    [this.problem, this.needsConfirming] = [problem, needsConfirming];
  }

  moveCursor(sticker: number): void {
    const caret = typingOrder(this.layout).indexOf(sticker);
    if (caret >= 0) this.history.amend(this.#with({ caret }));
  }

  /** Colours a sticker. Returns whether that changed anything, and so made or joined an undo step. */
  paint(sticker: number, colour: Colour | null, joinLastStep = false): boolean {
    this.moveCursor(sticker);
    const chosen = this.#chosenAfter(sticker, colour);
    const unsure = this.#cube.unsure?.filter((other) => other !== sticker) ?? null;
    if (this.entered[sticker] === colour) {
      this.history.amend(this.#with({ chosen, unsure }));
      return false;
    }
    const colours = this.entered.map((old, at) => (at === sticker ? colour : old));
    this.history[joinLastStep ? 'amend' : 'push'](
      this.#with({ colours, chosen, unsure, scramble: null }),
    );
    return true;
  }

  /** Nothing is skipped, so that a face can be typed just as it is read, centre and all. */
  type(colour: Colour): void {
    const { caret } = this.#cube;
    if (caret === this.entered.length) return;
    this.paint(this.cursor, colour);
    this.history.amend(this.#with({ caret: caret + 1 }));
  }

  backspace(): void {
    const previous = typingOrder(this.layout)[this.#cube.caret - 1];
    if (previous !== undefined) this.paint(previous, null);
  }

  setSize(size: Size): void {
    if (size !== this.size) this.history.push({ ...this.history.present, size });
  }

  load(
    { size, review: { entered: colours }, scramble }: LoadedCube,
    unsure: number[] | null,
  ): void {
    const chosen = centresOf(this.#layouts[size]).filter((centre) => colours[centre]);
    this.history.push(this.#with({ colours, scramble, caret: 0, chosen, unsure }, size));
  }

  replace(colours: Colours): void {
    const unsure = this.#cube.unsure?.filter((at) => colours[at] === this.entered[at]) ?? null;
    this.history.push(
      this.#with({ colours, scramble: null, chosen: centresOf(this.layout), unsure }),
    );
  }

  acceptUnsure(): void {
    if (this.unsure.length > 0) this.history.push(this.#with({ unsure: [] }));
  }

  clear(): void {
    this.history.push(this.#with(blank(this.layout)));
  }

  /** A face that was entered before this one was read with its centre, so that stays too. */
  #chosenAfter(sticker: number, colour: Colour | null): number[] {
    const { faces } = this.layout;
    const place = faces.findIndex(({ centre }) => centre === sticker);
    if (place < 0) return this.chosen;
    if (!colour) return this.chosen.filter((centre) => centre !== sticker);
    const isBegun = ({ stickers, centre }: FaceLayout): boolean =>
      stickers.some((at) => at !== centre && this.entered[at]);
    const passed = centresOf({ faces: faces.slice(0, place).filter(isBegun) });
    const isChosen = (centre: number): boolean =>
      [sticker, ...passed, ...this.chosen].includes(centre);
    return centresOf(this.layout).filter(isChosen);
  }

  get #cube(): Entered {
    return this.history.present.cubes[this.size];
  }

  #with(change: Partial<Entered>, size = this.size): Snapshot {
    const { cubes } = this.history.present;
    return { size, cubes: { ...cubes, [size]: { ...cubes[size], ...change } } };
  }
}
