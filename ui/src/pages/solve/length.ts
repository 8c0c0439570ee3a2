import type { Puzzle, Solution } from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import { t } from '../../words';

/** A solution's length in words, in the metric that it was found in. */
export function lengthOf({ length: count }: Solution, puzzle: Puzzle): string {
  const isInQuarters = puzzles.can(puzzle, 'alwaysShortest') && settings.metric === 'qtm';
  return t(isInQuarters ? 'solve-quarter-turns' : 'solve-moves', { count });
}
