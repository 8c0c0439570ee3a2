// Large numbers for people. Exact ones arrive as decimal strings, and are never rounded on the way.

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function grouped(whole: string | number): string {
  return BigInt(whole).toLocaleString('en');
}

function power(exponent: number): string {
  return `10${String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}

/** A number to some figures: written out while it is short, and else with a power of ten. */
export function rounded(value: number, figures: number): string {
  if (value < 1e7) return value.toLocaleString('en', { maximumSignificantDigits: figures });
  const [mantissa, exponent] = value.toExponential(figures - 1).split('e+');
  return `${mantissa}×${power(Number(exponent))}`;
}

/** A tick on a logarithmic axis. */
export function powerOfTen(value: number): string {
  return value < 1000 ? String(value) : power(Math.round(Math.log10(value)));
}

/** The N of "1 in N", for an exact count. */
export function oneIn(count: number, total: number): string {
  const ratio = total / count;
  return ratio < 1000 ? rounded(ratio, 3) : grouped(Math.round(ratio));
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** How a figure stands to the true one. */
export function comparedWith(figure: number, truth: number): string {
  const ratio = figure / truth;
  if (ratio >= 1.5) return `${ratio.toFixed(1)} times too high`;
  return `${(100 * Math.abs(ratio - 1)).toFixed(1)}% too ${ratio > 1 ? 'high' : 'low'}`;
}

export function timeLeft(elapsedMs: number, done: number): string {
  if (done <= 0 || elapsedMs < 150) return 'Starting';
  const seconds = Math.ceil((elapsedMs * (1 - done)) / done / 1000);
  if (seconds < 100) return `${seconds} s left`;
  return seconds < 6000
    ? `${Math.round(seconds / 60)} min left`
    : `${Math.round(seconds / 3600)} h left`;
}
