import { digits } from '.';

/** A duration to two or three figures, in the unit that suits it. */
export function duration(microseconds: number): string {
  if (microseconds < 1000) return `${Math.max(1, microseconds)} µs`;
  const [value, unit] =
    microseconds < 999_500 ? [microseconds / 1e3, 'ms'] : [microseconds / 1e6, 's'];
  return `${fixed(value, value < 9.95 ? 1 : 0)} ${unit}`;
}

export function fixed(value: number, decimals: number): string {
  return digits(value.toFixed(decimals));
}

/** A whole number with every digit. One that may pass 2^53 comes as a string. */
export function grouped(whole: string | number): string {
  return digits(BigInt(whole).toLocaleString('en'));
}

/** A time as a stopwatch shows it: cut off, never rounded up. */
export function clockTime(ms: number, decimals: 1 | 2): string {
  const seconds = Math.floor(ms / 1000);
  const fraction = String(Math.floor(ms % 1000))
    .padStart(3, '0')
    .slice(0, decimals);
  if (seconds < 60) return digits(`${seconds}.${fraction}`);
  return digits(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}.${fraction}`);
}
