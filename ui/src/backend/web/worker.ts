import initialise, { ask } from '#wasm/untwist_wasm.js';
import initialiseLarge, { ask as askLarge } from '#wasm/untwist_wasm_large.js';

import type { ToWorker } from './instance';
import { serve } from './server';

let take: ReturnType<typeof serve> | undefined;

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  const isLarge = data.kind === 'start' && data.isLarge;
  const api = isLarge ? { initialise: initialiseLarge, ask: askLarge } : { initialise, ask };
  take ??= serve(api, (message) => postMessage(message));
  return take(data);
};
