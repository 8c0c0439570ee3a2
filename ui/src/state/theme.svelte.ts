import { MediaQuery } from 'svelte/reactivity';

import { settings } from './settings.svelte';

class Theme {
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  readonly isDark = $derived(
    settings.theme === 'system' ? this.#systemIsDark.current : settings.theme === 'dark',
  );
}

export const theme = new Theme();
