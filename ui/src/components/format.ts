export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A duration to two or three figures, in the unit that suits it. */
export function duration(microseconds: number): string {
  if (microseconds < 1000) return `${Math.max(1, microseconds)} µs`;
  const [value, unit] =
    microseconds < 999_500 ? [microseconds / 1e3, 'ms'] : [microseconds / 1e6, 's'];
  return `${value.toFixed(value < 9.95 ? 1 : 0)} ${unit}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A time as a stopwatch shows it: cut off, never rounded up. */
export function clockTime(ms: number, decimals: 1 | 2): string {
  const seconds = Math.floor(ms / 1000);
  const fraction = String(Math.floor(ms % 1000))
    .padStart(3, '0')
    .slice(0, decimals);
  if (seconds < 60) return `${seconds}.${fraction}`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}.${fraction}`;
}
