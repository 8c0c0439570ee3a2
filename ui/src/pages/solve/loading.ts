import { refusal, type Colours, type CubeSource, type Pasteboard } from '../../backend';
import { puzzles } from '../../state/puzzles';
import { Field } from '../shared/field.svelte';
import type { Links, Services } from '../shared/page';
import { clipboardText, fromText, offerFaceTurns } from '../shared/pasting';
import { isSameCube } from '../shared/stickers';
import type { Answers } from './answers.svelte';
import type { Draft } from './draft.svelte';
import type { Entering } from './entering.svelte';
import type { Photo } from '../shared/scan/pixels';
import type { Scanner } from '../shared/scan/scanner.svelte';

/** The ways in which a whole cube arrives: scanned, typed, pasted, drawn at random or handed over. */
export class Loading {
  readonly field = new Field();
  readonly scanner: Scanner;

  readonly #draft: Draft;
  readonly #entering: Entering;
  readonly #answers: Answers;
  readonly #services: Services;

  constructor(draft: Draft, entering: Entering, answers: Answers, services: Services) {
    [this.#draft, this.#entering, this.#answers, this.#services] = [
      draft,
      entering,
      answers,
      services,
    ];
    this.scanner = services.scanner;
  }

  randomise(): Promise<void> {
    return this.#services.queue.add(() =>
      this.#load({ kind: 'random', puzzle: this.#draft.puzzle, rule: null }),
    );
  }

  take(colours: Colours): Promise<void> {
    return this.#services.queue.add(() =>
      this.#load({ kind: 'stickers', colours, scramble: null }),
    );
  }

  loadText(): Promise<void> {
    const { text } = this.field;
    return this.#services.queue.add(() => this.field.submit(text, () => this.#read(text)));
  }

  paste(from: Pasteboard = this.#services.backend): Promise<void> {
    return this.#services.queue.add(async () => {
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
    this.scanner.open(
      { held: this.#blank, finish: (colours, unsure) => this.#takeScan(colours, unsure) },
      photos,
    );
  }

  async scanAndFollow(links: Links): Promise<void> {
    const finish = async (colours: Colours, unsure: number[]): Promise<void> => {
      await this.#takeScan(colours, unsure);
      await this.#answers.solver.answered;
      const isSure = unsure.length === 0 && isSameCube(colours, this.#draft.colours);
      if (isSure && !this.#answers.goals.isWanted) await this.#answers.follow(links);
    };
    await this.scanner.open({ held: this.#blank, finish });
  }

  scanFaceAgain(): Promise<void> {
    return this.#services.queue.add(() => {
      const { colours, unsure, cursor: sticker, face } = this.#draft;
      const [again, held] = [
        { colours, unsure, sticker },
        face.view.map((at) => colours[at] ?? null),
      ];
      this.scanner.open({
        again,
        held,
        finish: (colours, unsure) => this.#takeScan(colours, unsure),
      });
    });
  }

  get #blank(): Colours {
    return this.#draft.colours.map(() => null);
  }

  async #read(text: string): Promise<void> {
    if (!text.trim()) throw refusal('solve-no-text');
    await this.#load(fromText(text, this.#draft.puzzle));
  }

  #takeScan(colours: Colours, unsure: number[]): Promise<void> {
    return this.#services.queue.add(() =>
      this.#load({ kind: 'stickers', colours, scramble: null }, unsure),
    );
  }

  async #load(source: CubeSource, unsure: number[] | null = null): Promise<void> {
    const cube = await this.#services.backend.loadCube(source);
    await puzzles.load(cube.puzzle);
    this.#draft.load(cube, unsure);
    this.#draft.setReview(cube.review);
    this.#entering.arrive();
    this.#services.notices.dismiss();
    offerFaceTurns(this.#services.notices, cube.faceTurns, (faceTurns) => {
      if (source.kind === 'text' && this.field.text === source.text) this.field.text = faceTurns;
      this.#services.queue.add(() => this.#read(faceTurns));
    });
    await this.#answers.update();
  }
}
