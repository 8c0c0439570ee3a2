import type { Ability, Backend, Colours, Facts, Layout, Puzzle, PuzzleRow } from '../backend';

/** Rust's registry of puzzles: what can be done with each, and its shape. */
class Puzzles {
  /** The one that a page starts with. */
  usual: Puzzle = '';

  #rows: PuzzleRow[] = [];
  #backend: Pick<Backend, 'layout'> | null = null;
  readonly #layouts = new Map<Puzzle, Layout>();

  open({ puzzles, usual, layouts }: Facts, backend: Pick<Backend, 'layout'>): void {
    [this.#rows, this.usual, this.#backend] = [puzzles, usual, backend];
    for (const layout of layouts) this.#layouts.set(layout.puzzle, layout);
  }

  get all(): Puzzle[] {
    return this.#rows.map(({ name }) => name);
  }

  able(ability: Ability): Puzzle[] {
    return this.all.filter((puzzle) => this.can(puzzle, ability));
  }

  can(puzzle: Puzzle, ability: Ability): boolean {
    return this.#rows.some(({ name, abilities }) => name === puzzle && abilities.includes(ability));
  }

  /** The one that has these stickers. */
  of(colours: Colours): Puzzle {
    return this.#rows.find(({ stickers }) => stickers === colours.length)?.name ?? this.usual;
  }

  /** Those of the 2x2 and the 3x3 are always there. Any other has to be loaded first. */
  layout(puzzle: Puzzle): Layout {
    const layout = this.#layouts.get(puzzle);
    if (!layout) throw new RangeError(`the ${puzzle} has not been loaded`);
    return layout;
  }

  async load(puzzle: Puzzle): Promise<Layout> {
    if (this.#backend && !this.#layouts.has(puzzle))
      this.#layouts.set(puzzle, await this.#backend.layout(puzzle));
    return this.layout(puzzle);
  }
}

export const puzzles = new Puzzles();
