// Android's back button. The window goes back in its history if it can, and else the app closes.

import { on } from 'svelte/events';
import { SvelteSet } from 'svelte/reactivity';

type Close = () => void;

export const openDialogs = new SvelteSet<Close>();

/** Keeps one entry in the history for each thing that is open, and closes the last on the way back. */
export function followBackButton(open: () => Close[]): void {
  if (!navigator.userAgent.includes('Android')) return;
  const depthOfHistory = (): number => (typeof history.state === 'number' ? history.state : 0);
  let depth = $state(depthOfHistory());
  let isDroppingEntries = $state(false);

  $effect(() => {
    const wanted = open().length;
    if (isDroppingEntries) return;
    while (depth < wanted) history.pushState(++depth, '');
    if (depth === wanted) return;
    isDroppingEntries = true;
    history.go(wanted - depth);
  });

  $effect(() =>
    on(window, 'popstate', () => {
      depth = depthOfHistory();
      if (!isDroppingEntries) for (const close of open().slice(depth).reverse()) close();
      isDroppingEntries = false;
    }),
  );
}
