import { on } from 'svelte/events';

import type { Backend, Pasteboard } from '../backend';
import type { Links } from '../pages/shared/page';
import { onPaste } from '../pages/shared/pasting';
import { appKey, ownsKey } from '../widgets/keys';

/** What a tap on the first screen has asked for. */
export type Wish = (links: Links) => void;
export type EarlyInput = KeyboardEvent | Pasteboard | Wish;

interface HeldInput {
  hold(wish: Wish): void;
  takeInput(): EarlyInput[];
}

/** Holds back keys, pastes and taps until the page can act on them. */
export function holdInput(backend: Backend): HeldInput {
  const held: EarlyInput[] = [];
  const stopPastes = onPaste(backend, (from) => held.push(from));
  const stopKeys = on(window, 'keydown', (event) => {
    if (appKey(event) === 'paste' || ownsKey(event)) return;
    held.push(event);
    // With nothing selected, the web view's own Ctrl+C would empty the clipboard.
    if (appKey(event)) event.preventDefault();
  });
  return { hold: (wish) => held.push(wish), takeInput: () => (stopPastes(), stopKeys(), held) };
}
