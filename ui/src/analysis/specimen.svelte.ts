import type { Colours, Layout, LoadedCube, PlayCube, Rule, SavedSpecimen, Size } from '../backend';
import { clipboardText } from '../components/clipboard';
import { ownScheme } from '../components/colours.svelte';
import { offerFaceTurns } from '../components/faceTurns';
import { History } from '../components/history.svelte';
import type { Services } from '../components/page';
import { readStickers, writeStickers } from '../components/savedText';

interface Examined {
  cube: PlayCube;
  scramble: string | null;
  /** The neighbours that are equal, under each rule. */
  pairs: Record<Rule, [number, number][]>;
}

/** The Analyse page's own cube, and its equal neighbours. */
export class Specimen {
  readonly history = new History<Examined | null>(null);
  readonly #services: Services;
  /** The cube of an earlier start, until the page is opened. */
  #restored: SavedSpecimen | null = null;

  constructor(services: Services) {
    this.#services = services;
  }

  get size(): Size {
    return this.history.present?.cube.size ?? '3x3';
  }

  get layout(): Layout {
    return this.#services.layouts[this.size];
  }

  get saved(): SavedSpecimen | null {
    const { present } = this.history;
    if (!present) return this.#restored;
    return { stickers: writeStickers(present.cube.colours), scramble: present.scramble };
  }

  restore(saved: SavedSpecimen | null): void {
    this.#restored = saved;
  }

  /** The first cube is nothing to undo. */
  start(): Promise<void> {
    const { backend, queue } = this.#services;
    const restored = this.#restored;
    return queue.add(async () => {
      const first = restored
        ? { colours: readStickers(restored.stickers), scramble: restored.scramble }
        : await backend.randomCube('3x3');
      this.history.amend(await this.#loaded(first));
    });
  }

  /** With a rule, the cube has no equal neighbours under it. */
  scramble(size: Size, rule: Rule | null): Promise<void> {
    const { backend } = this.#services;
    const draw = (): Promise<LoadedCube> =>
      rule ? backend.scrambleWithoutEqualNeighbours(size, rule) : backend.randomCube(size);
    return this.#replace(async () => this.#loaded(await draw()));
  }

  take(colours: Colours): Promise<void> {
    return this.#replace(async () =>
      this.#examined(await this.#services.backend.playCube(colours)),
    );
  }

  paste(): Promise<void> {
    const { backend, queue } = this.#services;
    return queue.add(async () => this.#load(await clipboardText(backend)));
  }

  travel(way: 'undo' | 'redo'): Promise<void> {
    return this.#services.queue.add(() => this.history[way]());
  }

  copyScramble(): Promise<void> {
    return this.#copy('Scramble', async ({ scramble }) => scramble);
  }

  copyStickers(): Promise<void> {
    return this.#copy('Stickers', ({ cube }) => this.#services.backend.facelets(cube.colours));
  }

  #copy(name: string, textOf: (examined: Examined) => Promise<string | null>): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      const text = this.history.present && (await textOf(this.history.present));
      if (text) await backend.writeClipboard(text);
      notices.say(text ? `${name} copied.` : 'This cube has no scramble to copy.');
    });
  }

  #replace(examine: () => Promise<Examined>): Promise<void> {
    return this.#services.queue.add(async () => this.#show(await examine()));
  }

  #show(examined: Examined): void {
    this.history.push(examined);
    this.#services.notices.dismiss();
  }

  async #load(text: string): Promise<void> {
    const { backend, queue } = this.#services;
    this.#show(await this.#examined(await backend.readPlayCube(text, this.size, ownScheme())));
    await offerFaceTurns(this.#services, text, (faceTurns) =>
      queue.add(() => this.#load(faceTurns)),
    );
  }

  async #loaded({ colours, scramble }: Omit<LoadedCube, 'size'>): Promise<Examined> {
    return { ...(await this.#examined(await this.#services.backend.playCube(colours))), scramble };
  }

  async #examined(cube: PlayCube): Promise<Examined> {
    const find = (rule: Rule): Promise<[number, number][]> =>
      this.#services.backend.equalNeighbours(cube.colours, rule);
    return {
      cube,
      scramble: null,
      pairs: { sides: await find('sides'), diagonals: await find('diagonals') },
    };
  }
}
