// All that the first screen can do without. It is loaded while that is shown.

export { default as App } from './App.svelte';
export { openWorkspace } from './workspace';
