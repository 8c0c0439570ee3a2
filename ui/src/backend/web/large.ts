import moduleUrl from '#wasm/untwist_wasm_large_bg.wasm?url';

import { refusal } from '..';

/** Long enough for the page to have settled. */
const BEFORE_FETCHING_MS = 5000;

/** The module that solves large cubes and does analysis. A first visit does without it until it has solved a cube. */
export class LargeModule {
  #compiled: Promise<WebAssembly.Module> | null = null;
  #isAsked = false;

  /** The service worker keeps what is fetched, so that it works offline too. */
  fetchSoon(): void {
    if (this.#isAsked) return;
    this.#isAsked = true;
    setTimeout(() => download().catch(() => {}), BEFORE_FETCHING_MS);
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
