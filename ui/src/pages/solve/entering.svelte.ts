import { message, type Colour, type FaceLayout, type Puzzle, type Repair } from '../../backend';
import { puzzles } from '../../state/puzzles';
import type { Services } from '../shared/page';
import type { Answers } from './answers.svelte';
import type { Draft } from './draft.svelte';
import { centresOf, stickerBeside, typingOrder } from './net';
import type { Trail } from './trail.svelte';

/** The user's edits of the cube. Each is reviewed by Rust, and a complete cube is answered unasked. */
export class Entering {
  brush: Colour = $state('white');

  readonly #draft: Draft;
  readonly #answers: Answers;
  readonly #trail: Trail;
  readonly #services: Services;
  #strokeHasPainted = false;

  constructor(draft: Draft, answers: Answers, trail: Trail, services: Services) {
    [this.#draft, this.#answers, this.#trail, this.#services] = [draft, answers, trail, services];
  }

  /** Paints with the brush. All the stickers of one drag are undone together. */
  paint(sticker: number, continuesStroke: boolean): Promise<void> {
    const [{ brush }, draft] = [this, this.#draft];
    return this.#colour(() => {
      this.#strokeHasPainted &&= continuesStroke;
      // A finger passes over a centre by accident; only a tap means to change one.
      if (continuesStroke && centresOf(draft.layout).includes(sticker)) return;
      if (draft.paint(sticker, brush, this.#strokeHasPainted)) this.#strokeHasPainted = true;
    });
  }

  /** Takes the next colour of the face, and moves the outline on. */
  fill(colour: Colour): Promise<void> {
    const draft = this.#draft;
    this.brush = colour;
    return this.#services.queue.add(async () => {
      const { isFinished, isSound, face, colours } = draft;
      await this.#apply(() => {
        if (!draft.tap(colour)) this.#services.notices.flash(message('solve-face-full'));
      }, true);
      draft.finishTap();
      const centre = face.centre ?? -1;
      if (draft.isFaceTapped && draft.colours[centre] !== colours[centre])
        this.#services.notices.flash(
          message('solve-centre-tapped', { count: face.stickers.length }),
        );
      if ((!isFinished && draft.isFinished) || (!isSound && draft.isSound)) this.arrive();
    });
  }

  showFace(face: FaceLayout): Promise<void> {
    return this.#services.queue.add(() => this.#draft.showFace(face));
  }

  type(colour: Colour): Promise<void> {
    return this.#colour(() => this.#draft.type(colour));
  }

  backspace(): Promise<void> {
    return this.#colour(() => this.#draft.backspace());
  }

  erase(): Promise<void> {
    return this.#colour(() => this.#draft.paint(this.#draft.cursor, null));
  }

  moveBy(right: number, down: number): Promise<void> {
    const draft = this.#draft;
    return this.#edit(() =>
      draft.moveCursor(stickerBeside(draft.layout, draft.cursor, right, down)),
    );
  }

  select(sticker: number): Promise<void> {
    return this.#services.queue.add(() => this.#draft.moveCursor(sticker));
  }

  undo(): Promise<void> {
    return this.#edit(() => this.#draft.history.undo());
  }

  redo(): Promise<void> {
    return this.#edit(() => this.#draft.history.redo());
  }

  clear(): Promise<void> {
    return this.#edit(() => this.#draft.clear());
  }

  setPuzzle(puzzle: Puzzle): Promise<void> {
    return this.#services.queue.add(async () => {
      await puzzles.load(puzzle);
      await this.#apply(() => this.#draft.setPuzzle(puzzle), false);
    });
  }

  /** Inferred stickers stay so, and follow the repair. It is dropped if the cube has changed since. */
  repair(repair: Repair): Promise<void> {
    const draft = this.#draft;
    return this.#edit(() => {
      if (!draft.problem?.repairs.includes(repair)) return;
      draft.replace(draft.entered.map((old, at) => old && (repair.colours[at] ?? null)));
    });
  }

  /** The user has seen the inferred stickers, and says that their cube has them. */
  confirm(): Promise<void> {
    const draft = this.#draft;
    const { colours, entered } = draft;
    return this.#edit(() => {
      if (draft.entered === entered && draft.needsConfirming) draft.replace(colours);
    });
  }

  /** The user's cube does not have the inferred stickers, so they become blanks to fill. */
  refuseInference(): Promise<void> {
    const draft = this.#draft;
    return this.#services.queue.add(() => {
      if (!draft.needsConfirming) return;
      draft.refuseInference();
      draft.moveCursor(this.#firstBlank ?? draft.cursor);
      this.#trail.open('enter');
    });
  }

  acceptUnsure(): Promise<void> {
    return this.#services.queue.add(() => this.#draft.acceptUnsure());
  }

  /** Leads to the first blank sticker, or else makes sure that there is an answer. */
  solve(): Promise<void> {
    return this.#services.queue.add(async () => {
      const [draft, { solver }] = [this.#draft, this.#answers];
      const [blank, wasShown] = [this.#firstBlank, this.#trail.shown === 'answer'];
      if (blank !== undefined) {
        draft.moveCursor(blank);
        this.#trail.open('enter');
        this.#services.notices.flash(message('solve-still-blank', { count: draft.blanks }));
        return;
      }
      if (!draft.isFinished) {
        draft.stopTapping();
        this.arrive();
      } else this.#trail.open('answer');
      if (draft.needsConfirming && wasShown)
        this.#services.notices.flash(message('solve-check-first'));
      await this.#answers.update();
      await solver.answered;
    });
  }

  /** Shows what follows from the cube, with the outline on its first suspect sticker. */
  arrive(): void {
    const { layout, problem, unsure } = this.#draft;
    const suspect = typingOrder(layout).find((sticker) =>
      (problem?.stickers ?? unsure).includes(sticker),
    );
    if (suspect !== undefined) this.#draft.moveCursor(suspect);
    this.#trail.open(this.#draft.isFinished ? 'answer' : 'enter');
  }

  /** Has Rust look at the stickers, and answers them. It runs on the queue. */
  async review(centres: number[] | null = null): Promise<void> {
    this.#draft.setReview(await this.#services.backend.review(this.#draft.entered, centres));
    if (!this.#draft.isFinished && this.#trail.shown === 'answer') this.#trail.open('enter');
    await this.#answers.update();
  }

  get #firstBlank(): number | undefined {
    return typingOrder(this.#draft.layout).find((sticker) => !this.#draft.colours[sticker]);
  }

  #edit(change: () => unknown): Promise<void> {
    return this.#services.queue.add(() => this.#apply(change, false));
  }

  /** Typing skips nothing, so the outline stays where it is when the cube is complete. */
  #colour(change: () => unknown): Promise<void> {
    const [draft, trail] = [this.#draft, this.#trail];
    return this.#services.queue.add(async () => {
      const { isFinished, isSound } = draft;
      if (trail.shown === 'choose') trail.open('enter');
      await this.#apply(change, true);
      if ((!isFinished && draft.isFinished) || (!isSound && draft.isSound)) trail.open('answer');
    });
  }

  /** If the change sets a centre, that says how the cube is held, and the others follow. */
  async #apply(change: () => unknown, mayOrient: boolean): Promise<void> {
    const draft = this.#draft;
    const { entered, chosen } = draft;
    change();
    const centres = mayOrient && draft.chosen !== chosen ? draft.chosen : null;
    if (draft.entered === entered && !centres) return;
    this.#services.notices.dismiss();
    await this.review(centres);
  }
}
