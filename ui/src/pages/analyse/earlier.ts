import type { Size } from '../../backend';

/** What an earlier study gave, under the rule of sides. Nothing is computed from these. */
export const EARLIER_COUNT: Record<Size, number> = { '2x2': 326_188, '3x3': 224_223_685_920_000 };

/** The first two levels of its tree for the 3x3, which are the two that ours shares with it. */
export const EARLIER_LEVELS = [24, 32_142];
