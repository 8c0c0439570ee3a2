// Large numbers for people.

import type { RoundedReading } from '../../backend';
import { digits, t } from '../../words';
import { grouped } from '../../words/format';
import { language } from '../../words/languages';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const IN_WORDS = {
  notation: 'compact',
  compactDisplay: 'long',
  maximumSignificantDigits: 3,
} as const;

function power(exponent: number): string {
  const raised = String(Math.abs(exponent)).replace(/\d/g, (digit) =>
    SUPERSCRIPTS.charAt(Number(digit)),
  );
  return `10${exponent < 0 ? '⁻' : ''}${raised}`;
}

/** A number to some figures: written out while it is short, and else with a power of ten. */
export function rounded(value: number, figures: number): string {
  if (value < 1e7) return digits(value.toLocaleString('en', { maximumSignificantDigits: figures }));
  const [mantissa, exponent] = value.toExponential(figures - 1).split('e+');
  return digits(`${mantissa}×${power(Number(exponent))}`);
}

/** An estimate and its interval, as Rust has rounded them. */
export function inFigures({ estimate, low, high }: RoundedReading): string[] {
  return [estimate, low, high].map(({ value, figures }) => rounded(value, figures));
}

/** A tick on a logarithmic axis. */
export function powerOfTen(value: number): string {
  return value >= 1 && value < 1000
    ? String(Math.round(value))
    : power(Math.round(Math.log10(value)));
}

/** The N of "1 in N", for an exact count. */
export function oneIn(count: number, total: number): string {
  const ratio = total / count;
  if (ratio >= 1e9) return ratio.toLocaleString(language(), IN_WORDS);
  return ratio < 1000 ? rounded(ratio, 3) : grouped(Math.round(ratio));
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export function timeLeft(elapsedMs: number, done: number): string {
  if (done <= 0 || elapsedMs < 150) return t('job-starting');
  const seconds = Math.ceil((elapsedMs * (1 - done)) / done / 1000);
  const [length, unit] = seconds < 100 ? [1, 's'] : seconds < 6000 ? [60, 'min'] : [3600, 'h'];
  return t('job-time-left', { time: `${Math.round(seconds / length)} ${unit}` });
}
