import '@fontsource-variable/outfit/wght.css';
import './styles/theme.css';
import './styles/base.css';

import { backend } from '#host';
import { mount, unmount } from 'svelte';

import { problemOf } from '../backend';
import { t } from '../words';
import { setSystemLanguages } from '../words/languages';
import { holdInput } from './earlyInput';
import Starting from './Starting.svelte';

/** Loading takes a slow phone's whole attention, so it waits for the first screen. */
function painted(): Promise<void> {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

async function start(): Promise<void> {
  const [{ hold, takeInput }, target] = [holdInput(backend), document.body];
  setSystemLanguages(await backend.systemLanguages());
  const props = { isFirstVisit: backend.visit === 'first', hold };
  const starting = backend.visit && mount(Starting, { target, props });
  if (props.isFirstVisit && !document.hidden) await painted();
  const [{ App, openWorkspace }, started] = await Promise.all([
    import('./loaded'),
    backend.start(),
    // Letters are drawn on the 3D cube only once, so their font has to be there first.
    document.fonts.load("1em 'Outfit Variable'").catch(() => []),
  ]);
  const workspace = await openWorkspace(backend, started);
  if (starting) unmount(starting);
  mount(App, { target, props: { workspace, takeInput } });
}

start().catch((error: unknown) => {
  document.body.textContent = t('app-start-failed', { cause: problemOf(error).message });
});
