// What Rust tells the interface at its start, for tests.

import type { Facts, Layouts, Size } from '../backend';
import fixture from '../backend/facts.fixture.json';

export const FACTS = fixture.facts as unknown as Facts;
export const LAYOUTS = FACTS.layouts as Layouts;
/** For each move, the position that each sticker comes from. */
export const SOURCES: Record<Size, Record<string, number[]>> = fixture.sources;
