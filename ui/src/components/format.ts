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
