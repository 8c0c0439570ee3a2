import type { Colours, Layout, LoadedCube, PlayCube, Rule, Size } from '../backend';
import { clipboardText } from '../components/clipboard';
import { initials } from '../components/colours.svelte';
import { History } from '../components/history.svelte';
import type { Services } from '../components/page';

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

  constructor(services: Services) {
    this.#services = services;
  }

  get size(): Size {
    return this.history.present?.cube.size ?? '3x3';
  }

  get layout(): Layout {
    return this.#services.layouts[this.size];
  }

  /** The first cube is nothing to undo. */
  start(): Promise<void> {
    const { backend, queue } = this.#services;
    return queue.add(async () =>
      this.history.amend(await this.#loaded(await backend.randomCube('3x3'))),
    );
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
    const { backend } = this.#services;
    return this.#replace(async () =>
      this.#examined(
        await backend.readPlayCube(await clipboardText(backend), this.size, initials()),
      ),
    );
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
    return this.#services.queue.add(async () => {
      this.history.push(await examine());
      this.#services.notices.dismiss();
    });
  }

  async #loaded({ colours, scramble }: LoadedCube): Promise<Examined> {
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
