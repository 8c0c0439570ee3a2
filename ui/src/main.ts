import '@fontsource-variable/outfit/wght.css';
import './styles/theme.css';
import './styles/base.css';

import { mount } from 'svelte';

import App from './App.svelte';
import { backend } from './backend';

async function start(): Promise<void> {
  const [two, three] = await Promise.all([backend.layout('2x2'), backend.layout('3x3')]);
  mount(App, { target: document.body, props: { layouts: { '2x2': two, '3x3': three } } });
}

start().catch((error: unknown) => {
  document.body.textContent = `Untwist could not start: ${String(error)}`;
});
