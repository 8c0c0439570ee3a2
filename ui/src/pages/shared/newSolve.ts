import type { NewSolve } from '../../backend';

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

/** The seconds since 1970. */
export function now(): number {
  return Math.floor(Date.now() / 1000);
}

export function newSolve(scramble: string, timing: NewSolve['timing']): NewSolve {
  return { id: newId(), date: now(), scramble, timing };
}
