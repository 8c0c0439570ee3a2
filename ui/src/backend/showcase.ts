// The puzzles that can be solved, as Rust describes them. They are known before Rust has loaded.

import type { Colours, Puzzle, Solid } from './bindings';
import generated from './showcase.json';

interface Showcase {
  usual: Puzzle;
  /** Each is scrambled. */
  puzzles: { puzzle: Puzzle; solid: Solid; colours: Colours }[];
}

export const SHOWCASE = generated as unknown as Showcase;
