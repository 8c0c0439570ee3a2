import type {
  Colour,
  Colours,
  FaceLayout,
  Layout,
  LoadedCube,
  Problem,
  Review,
  Puzzle,
} from '../../backend';
import { COLOURS } from '../../cube2d/colours.svelte';
import { History } from '../../state/history.svelte';
import { puzzles } from '../../state/puzzles';
import { isSameCube } from '../shared/stickers';
import { centresOf, faceOf, typingOrder } from './net';
import { mayGoOn, readingOf, type Tapping } from './tapping';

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
  /** The taps on the outlined face, until the outline is put somewhere else. */
  tapping?: Tapping;
  /** Whether the last tap completed the cube, but more may be coming for the same face. */
  awaitsTaps?: boolean;
  /** Whether the user has said no to the inferred stickers, and enters those too. */
  refusesInference?: boolean;
}

const NOT_TAPPING = { tapping: undefined, awaitsTaps: false };

/** Each puzzle keeps its own cube, so changing puzzle loses nothing. */
export interface Snapshot {
  puzzle: Puzzle;
  cubes: Record<Puzzle, Entered>;
}

function blank(puzzle: Puzzle): Entered {
  return {
    colours: puzzles.layout(puzzle).blank,
    scramble: null,
    caret: 0,
    chosen: [],
    unsure: null,
  };
}

/** The stickers that the user has entered, and those inferred from them. */
export class Draft {
  readonly history = new History<Snapshot>({
    puzzle: puzzles.usual,
    cubes: { [puzzles.usual]: blank(puzzles.usual) },
  });

  /** The last inference. It stays up while the next is on its way, so that nothing flickers. */
  #inferred: Colours = $state.raw([]);
  #problem: Problem | null = $state.raw(null);
  #needsConfirming = $state(false);
  #isParity = $state(false);
  /** How many taps the latest face has had, if it was read whole. */
  #wholeTaps = 0;

  get puzzle(): Puzzle {
    return this.history.present.puzzle;
  }

  get layout(): Layout {
    return puzzles.layout(this.puzzle);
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

  /** Why no cube has these stickers. */
  get problem(): Problem | null {
    return this.#hidesInferred ? null : this.#problem;
  }

  /** Whether the user has to confirm the inferred stickers before the cube is solved. */
  get needsConfirming(): boolean {
    return this.#needsConfirming && !this.#hidesInferred;
  }

  /** Whether it is a large cube that lacks only a parity case. */
  get isParity(): boolean {
    return this.#isParity;
  }

  /** Whether every sticker has a colour, and the user is not still tapping the last face. */
  get isFinished(): boolean {
    return this.blanks === 0 && !this.#cube.awaitsTaps;
  }

  /** Whether it is finished, and nothing is wrong with it. */
  get isSound(): boolean {
    return this.isFinished && !this.problem;
  }

  /** Whether taps have filled the face, so that no sticker is next. */
  get isFaceTapped(): boolean {
    return Boolean(this.#cube.tapping) && this.#nextToTap === undefined;
  }

  /** What is shown: entered where there is one, else inferred. */
  readonly colours: Colours = $derived.by(() => {
    const isShown = this.#inferred.length === this.entered.length && !this.#hidesInferred;
    const inferred = isShown ? this.#inferred : [];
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
    const { faces } = this.layout;
    const used = this.colours.filter((other) => other === colour).length;
    // A Pyraminx has only four of the colours.
    const others = COLOURS.filter((other) => other !== colour && this.colours.includes(other));
    const isWanted = used > 0 || others.length < faces.length;
    return (isWanted ? this.colours.length / faces.length : 0) - used;
  }

  /** Centres that have turned to go with the chosen ones become part of the last step. */
  setReview({ entered, colours, problem, needsConfirming, isParity }: Review): void {
    if (!isSameCube(entered, this.entered)) this.history.amend(this.#with({ colours: entered }));
    this.#inferred = colours.map((colour, at) => (this.entered[at] ? null : colour));
    [this.#problem, this.#needsConfirming, this.#isParity] = [problem, needsConfirming, isParity];
  }

  moveCursor(sticker: number): void {
    const caret = typingOrder(this.layout).indexOf(sticker);
    if (caret >= 0) this.history.amend(this.#with({ caret, ...NOT_TAPPING }));
  }

  /** Goes to a face's first sticker that is blank or unsure. With none, taps enter it again. */
  showFace({ stickers }: FaceLayout): void {
    const open = stickers.find((at) => !this.colours[at] || this.unsure.includes(at));
    this.moveCursor(open ?? stickers[0] ?? 0);
    if (open !== undefined) return;
    const { entered, colours: shown } = this;
    const tapping = { taps: [], entered, shown, isWhole: true, expected: 0 };
    this.history.amend(this.#with({ tapping }));
  }

  /**
   * Colours the outlined sticker. A tap more than the face had blanks shows that the user is reading
   * all of it, so the taps are laid out again from its first sticker. Returns whether there was room.
   */
  tap(colour: Colour): boolean {
    const { face, cursor } = this;
    const [earlier, awaitsTaps] = [this.#cube.tapping ?? this.#tappingSoFar(), !this.isFinished];
    if (!earlier) {
      this.paint(cursor, colour);
      return true;
    }
    const taps = [...earlier.taps, colour];
    if (taps.length > face.stickers.length) return false;

    const isWhole = earlier.isWhole || this.isFaceTapped;
    const stickers = isWhole ? readingOf(face, taps.length).slice(0, taps.length) : [cursor];
    const colours = isWhole
      ? earlier.entered.map((old, at) => taps[stickers.indexOf(at)] ?? old)
      : this.entered.map((old, at) => (at === cursor ? colour : old));
    const centre = stickers.find((at) => at === face.centre);
    this.history.push(
      this.#with({
        colours,
        chosen: centre === undefined ? this.chosen : this.#chosenAfter(centre, colour),
        unsure: this.#cube.unsure?.filter((at) => !stickers.includes(at)) ?? null,
        scramble: null,
        tapping: { ...earlier, taps, isWhole },
        awaitsTaps,
      }),
    );
    this.#wholeTaps = isWhole ? taps.length : 0;
    return true;
  }

  /** Moves the outline on, once a tap has been reviewed. */
  finishTap(): void {
    const { tapping, awaitsTaps } = this.#cube;
    const caret = typingOrder(this.layout).indexOf(this.#nextToTap ?? this.cursor);
    const isMoreLikely =
      tapping &&
      (tapping.taps.length < tapping.expected || (!!this.problem && mayGoOn(tapping, this.face)));
    this.history.amend(this.#with({ caret, awaitsTaps: awaitsTaps && isMoreLikely }));
  }

  stopTapping(): void {
    this.history.amend(this.#with(NOT_TAPPING));
  }

  refuseInference(): void {
    this.history.push(this.#with({ refusesInference: true }));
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

  setPuzzle(puzzle: Puzzle): void {
    if (puzzle !== this.puzzle)
      this.#begin(puzzle, this.history.present.cubes[puzzle] ?? blank(puzzle));
  }

  load(
    { puzzle, review: { entered: colours }, scramble }: LoadedCube,
    unsure: number[] | null,
  ): void {
    const chosen = centresOf(puzzles.layout(puzzle)).filter((centre) => colours[centre]);
    this.#begin(puzzle, { colours, scramble, caret: 0, chosen, unsure });
  }

  replace(colours: Colours): void {
    const unsure = this.#cube.unsure?.filter((at) => colours[at] === this.entered[at]) ?? null;
    this.history.push(
      this.#with({
        colours,
        scramble: null,
        chosen: centresOf(this.layout),
        unsure,
        ...NOT_TAPPING,
      }),
    );
  }

  acceptUnsure(): void {
    if (this.unsure.length > 0) this.history.push(this.#with({ unsure: [] }));
  }

  clear(): void {
    this.#begin(this.puzzle, blank(this.puzzle));
  }

  #begin(puzzle: Puzzle, cube: Entered): void {
    this.history.push({ puzzle, cubes: { ...this.history.present.cubes, [puzzle]: cube } });
  }

  get #hidesInferred(): boolean {
    return Boolean(this.#cube.refusesInference) && this.entered.includes(null);
  }

  get #nextToTap(): number | undefined {
    const { taps = [], isWhole } = this.#cube.tapping ?? {};
    if (isWhole) return readingOf(this.face, taps.length)[taps.length];
    return this.face.stickers.find((at) => !this.colours[at]);
  }

  /** The face's stickers before the outline count as taps, unless the user is going out of order. */
  #tappingSoFar(): Tapping | undefined {
    const { face, cursor } = this;
    const made = face.stickers.filter((at) => at !== face.centre && this.entered[at]);
    if (cursor !== this.#nextToTap || made.some((at) => at > cursor)) return undefined;
    const without = (cube: Colours): Colours =>
      cube.map((colour, at) => (made.includes(at) ? null : colour));
    return {
      taps: made.flatMap((at) => this.entered[at] ?? []),
      entered: without(this.entered),
      shown: without(this.colours),
      isWhole: false,
      expected: Math.min(this.#wholeTaps, face.stickers.length),
    };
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
    return this.history.present.cubes[this.puzzle] ?? blank(this.puzzle);
  }

  #with(change: Partial<Entered>): Snapshot {
    const { puzzle, cubes } = this.history.present;
    return { puzzle, cubes: { ...cubes, [puzzle]: { ...this.#cube, ...change } } };
  }
}
