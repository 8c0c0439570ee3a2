import '@fontsource-variable/outfit/wght.css';
import './styles/theme.css';
import './styles/base.css';

import { backend } from '#host';
import { mount } from 'svelte';

import { problemOf } from '../backend';
import { t } from '../words';
import App from './App.svelte';
import { holdInput } from './earlyInput';
import { openWorkspace } from './workspace';

async function start(): Promise<void> {
  const takeInput = holdInput(backend);
  // Letters are drawn on the 3D cube only once, so their font has to be there first.
  const font = document.fonts.load("1em 'Outfit Variable'").catch(() => []);
  const [workspace] = await Promise.all([openWorkspace(backend), font]);
  mount(App, { target: document.body, props: { workspace, takeInput } });
}

start().catch((error: unknown) => {
  document.body.textContent = t('app-start-failed', { cause: problemOf(error).message });
});
