// Parts of a page that are folded away at first, and then stay as the user leaves them.

import { settings } from './settings.svelte';

export type Fold = 'answer' | 'pad';

export function isUnfolded(fold: Fold): boolean {
  return settings.unfolded?.[fold] ?? false;
}

export function toggleFold(fold: Fold): void {
  settings.unfolded = { ...settings.unfolded, [fold]: !isUnfolded(fold) };
}
