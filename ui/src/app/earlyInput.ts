import { on } from 'svelte/events';

import type { Backend, Pasteboard } from '../backend';
import { onPaste } from '../pages/shared/pasting';
import { appKey } from '../widgets/keys';

export type EarlyInput = KeyboardEvent | Pasteboard;

/** Holds back keys and pastes until the page can act on them. Gives the way to get them. */
export function holdInput(backend: Backend): () => EarlyInput[] {
  const held: EarlyInput[] = [];
  const stopPastes = onPaste(backend, (from) => held.push(from));
  const stopKeys = on(window, 'keydown', (event) => {
    if (appKey(event) === 'paste') return;
    held.push(event);
    // With nothing selected, the web view's own Ctrl+C would empty the clipboard.
    if (appKey(event)) event.preventDefault();
  });
  return () => (stopPastes(), stopKeys(), held);
}
