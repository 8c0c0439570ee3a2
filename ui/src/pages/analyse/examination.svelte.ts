import {
  message,
  type Algorithm,
  type Colours,
  type CubeSource,
  type Examined,
  type Layout,
  type MessageKey,
  type Pasteboard,
  type Rule,
  type ExaminedCube,
  type Puzzle,
} from '../../backend';
import { History } from '../../state/history.svelte';
import { puzzles } from '../../state/puzzles';
import type { Services } from '../shared/page';
import { clipboardText, fromText, offerFaceTurns } from '../shared/pasting';

/** The Analyse page's own cube, and its equal neighbours. */
export class Examination {
  readonly history = new History<Examined | null>(null);
  readonly #services: Services;
  /** The cube of an earlier start, until the page is opened. */
  #restored: ExaminedCube | null = null;

  constructor(services: Services) {
    this.#services = services;
  }

  get puzzle(): Puzzle {
    return this.history.present?.cube.puzzle ?? puzzles.usual;
  }

  get layout(): Layout {
    return puzzles.layout(this.puzzle);
  }

  get saved(): ExaminedCube | null {
    const { present } = this.history;
    if (!present) return this.#restored;
    return { stickers: present.cube.colours, scramble: present.scramble };
  }

  restore(saved: ExaminedCube | null): void {
    this.#restored = saved;
  }

  /** The first cube is nothing to undo. */
  start(): Promise<void> {
    const { backend, queue } = this.#services;
    const restored = this.#restored;
    const source: CubeSource = restored
      ? { kind: 'stickers', colours: restored.stickers, scramble: restored.scramble }
      : { kind: 'random', puzzle: puzzles.usual, rule: null };
    return queue.add(async () => this.history.amend(await backend.examine(source)));
  }

  /** With a rule, the cube has no equal neighbours under it. */
  scramble(puzzle: Puzzle, rule: Rule | null): Promise<void> {
    return this.#load(async () => ({ kind: 'random', puzzle, rule }));
  }

  take(colours: Colours): Promise<void> {
    return this.#load(async () => ({ kind: 'stickers', colours, scramble: null }));
  }

  paste(from: Pasteboard = this.#services.backend): Promise<void> {
    return this.#load(async () => fromText(await clipboardText(from), this.puzzle));
  }

  travel(way: 'undo' | 'redo'): Promise<void> {
    return this.#services.queue.add(() => this.history[way]());
  }

  algorithm(): Promise<Algorithm> {
    const { cube = this.layout.solved, scramble = null } = this.history.present ?? {};
    return this.#services.backend.algorithmTo(cube.colours, scramble, '');
  }

  copyScramble(): Promise<void> {
    return this.#copy('analyse-copied', async ({ scramble }) => scramble);
  }

  copyStickers(): Promise<void> {
    return this.#copy('notice-stickers-copied', ({ cube }) =>
      this.#services.backend.facelets(cube.colours),
    );
  }

  #copy(copied: MessageKey, textOf: (examined: Examined) => Promise<string | null>): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      const text = this.history.present && (await textOf(this.history.present));
      if (text) await backend.writeClipboard(text);
      notices.flash(message(text ? copied : 'analyse-nothing-to-copy'));
    });
  }

  #load(source: () => Promise<CubeSource>): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      const examined = await backend.examine(await source());
      this.history.push(examined);
      notices.dismiss();
      offerFaceTurns(notices, examined.faceTurns, (text) =>
        this.#load(async () => fromText(text, this.puzzle)),
      );
    });
  }
}
