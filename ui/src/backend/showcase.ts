// The puzzles that can be solved, as Rust describes them. They are known before Rust has loaded.

import type { Colours, Puzzle, Solid } from './bindings';
import generated from './showcase.json';

/** A scrambled puzzle. */
export interface Exhibit {
  puzzle: Puzzle;
  solid: Solid;
  colours: Colours;
}

interface Showcase {
  usual: Puzzle;
  names: Puzzle[];
  /** Those of them that can be scanned. */
  scanned: Puzzle[];
  /** The small ones. The others would hold up the first screen, and are in `showcase.large.json`. */
  puzzles: Exhibit[];
}

export const SHOWCASE = generated as unknown as Showcase;
