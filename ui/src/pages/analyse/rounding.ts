// Estimates for people, with only the digits that their intervals earn. The command agrees.

import type { Reading } from '../../backend';
import { fixed } from '../../words/format';
import { rounded } from './numbers';

/** The last digit is the coarsest of which an interval spans this many. */
const FEWEST_STEPS = 5;
/** For an interval with no width. */
const FINEST_PLACE = -4;

/** The power of ten of the last digit that an interval of this width earns. */
function lastPlace(width: number): number {
  return Math.max(FINEST_PLACE, Math.floor(Math.log10(width / FEWEST_STEPS)));
}

function firstPlace(value: number): number {
  return value > 0 ? Math.floor(Math.log10(value)) : 0;
}

function roundTo(place: number, value: number, toWhole: (value: number) => number): number {
  // Only positive powers of ten are exact.
  const power = 10 ** Math.abs(place);
  return place < 0 ? toWhole(value * power) / power : toWhole(value / power) * power;
}

/** How many figures of a value reach down to a place, and at least one. */
function figuresTo(place: number, value: number): number {
  return Math.max(1, firstPlace(value) - place + 1);
}

/** A count with its interval rounded outwards, and how many figures the estimate has earned. */
export function roundedReading({ estimate, low, high }: Reading): {
  estimate: string;
  low: string;
  high: string;
  figures: number;
} {
  const place = Math.max(0, lastPlace(high - low));
  const text = (count: number): string => rounded(count, figuresTo(place, count));
  return {
    estimate: text(estimate),
    low: text(roundTo(place, low, Math.floor)),
    high: text(roundTo(place, high, Math.ceil)),
    figures: figuresTo(place, estimate),
  };
}

/** The margin grows to cover what rounding the mean has moved. */
export function withMargin(mean: number, margin: number): string {
  const place = lastPlace(2 * margin);
  const middle = roundTo(place, mean, Math.round);
  const reach = roundTo(place, margin + Math.abs(mean - middle), Math.ceil);
  return [middle, reach].map((value) => fixed(value, Math.max(0, -place))).join(' ± ');
}
