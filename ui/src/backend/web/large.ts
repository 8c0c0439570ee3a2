import moduleUrl from '#wasm/untwist_wasm_large_bg.wasm?url';

import { refusal } from '..';

/** Long enough for the page to have settled. */
const BEFORE_FETCHING_MS = 5000;
/** A first visit that solves nothing has to work offline all the same. */
const BEFORE_FETCHING_UNASKED_MS = 20_000;

/** The module for large cubes, goals and analysis. A first visit does not wait for it. */
export class LargeModule {
  #compiled: Promise<WebAssembly.Module> | null = null;
  #isAsked = false;

  /** The service worker keeps what is fetched, so that it works offline too. */
  fetchSoon(): void {
    if (this.#isAsked) return;
    this.#isAsked = true;
    setTimeout(() => download().catch(() => {}), BEFORE_FETCHING_MS);
  }

  fetchLater(): void {
    setTimeout(() => this.fetchSoon(), BEFORE_FETCHING_UNASKED_MS - BEFORE_FETCHING_MS);
  }

  compiled(): Promise<WebAssembly.Module> {
    return (this.#compiled ??= download().then(WebAssembly.compile, () => {
      this.#compiled = null;
      throw refusal('browser-no-large-module');
    }));
  }
}

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(moduleUrl);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}
