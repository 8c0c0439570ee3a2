import { MediaQuery } from 'svelte/reactivity';

class Theme {
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  /** Follows the system, until the user chooses otherwise. */
  isDark = $derived(this.#systemIsDark.current);
}

export const theme = new Theme();
