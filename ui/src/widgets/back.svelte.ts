// The back button of Android or of a browser closes the last thing that was opened, and only then the app.

import { on } from 'svelte/events';
import { SvelteSet } from 'svelte/reactivity';

type Close = () => void;

export const openDialogs = new SvelteSet<Close>();

export function followBackButton(
  open: () => Close[],
  { catchBack, visit }: { catchBack?: (onBack: Close) => Close; visit?: string },
): void {
  const isAnyOpen = $derived(open().length > 0);
  if (catchBack) $effect(() => (isAnyOpen ? catchBack(() => open().at(-1)?.()) : undefined));
  else if (visit) followHistory(open);
}

/** Keeps one entry in the history for each thing that is open. */
function followHistory(open: () => Close[]): void {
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
