// The files of the pages that a tab has for itself, held with Web Locks.

import { SITE } from './site';

/** A page that is not served securely has no locks. */
const locks = navigator.locks as LockManager | undefined;
const own = new Map<string, Promise<unknown>>();

/** Tabs start one at a time, so that each sees which files the others have claimed. */
export async function inTurn<T>(start: () => Promise<T>): Promise<T> {
  const turn = async (): Promise<T> => {
    const answer = await start();
    await Promise.all(own.values());
    return answer;
  };
  return locks ? locks.request(SITE, turn) : turn();
}

export async function takenClaims(): Promise<string[]> {
  const { held = [] } = (await locks?.query()) ?? {};
  return held.map(({ name = '' }) => name.replace(SITE, ''));
}

/** This tab's claims from before it was reloaded. */
export function formerClaims(): string[] {
  try {
    return JSON.parse(sessionStorage.getItem(SITE) ?? '[]');
  } catch {
    return [];
  }
}

/** Holds a file until the page ends. */
export function claim(path: string): void {
  if (own.has(path)) return;
  const hold = (held: (value: null) => void): unknown =>
    locks ? locks.request(SITE + path, () => new Promise(() => held(null))) : held(null);
  own.set(path, new Promise(hold));
  try {
    sessionStorage.setItem(SITE, JSON.stringify([...own.keys()]));
  } catch {
    // Where storage is refused, there are no files to come back to.
  }
}
