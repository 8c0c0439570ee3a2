import initialise, { ask } from '#wasm/untwist_wasm.js';

import type { ToWorker } from './instance';
import { serve } from './server';

const take = serve({ initialise, ask }, (message) => postMessage(message));

onmessage = ({ data }: MessageEvent<ToWorker>) => take(data);
