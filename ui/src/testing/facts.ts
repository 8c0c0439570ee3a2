// What Rust tells the interface at its start, for tests.

import type { Facts, Layout, Puzzle } from '../backend';
import fixture from '../backend/facts.fixture.json';
import { puzzles } from '../state/puzzles';

export const FACTS = fixture.facts as unknown as Facts;
const further = fixture.further as unknown as [Layout, ...Layout[]];
export const LAYOUTS: Record<Puzzle, Layout> = Object.fromEntries(
  [...FACTS.layouts, ...further].map((layout) => [layout.puzzle, layout]),
);
/** For each move, the position that each sticker comes from. */
export const SOURCES: Record<Puzzle, Record<string, number[]>> = fixture.sources;

puzzles.open(FACTS, { layout: async (puzzle) => layoutOf(puzzle) });

export function layoutOf(puzzle: Puzzle): Layout {
  return LAYOUTS[puzzle] ?? further[0];
}
