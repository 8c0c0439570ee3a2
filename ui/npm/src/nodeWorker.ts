import { readFileSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

import { answer } from './answering.js';
import initialise from './untwist_npm.js';

// Node.js 18 has it only in its module.
if (!('crypto' in globalThis))
  Object.assign(globalThis, { crypto: (await import('node:crypto')).webcrypto });

await initialise({
  module_or_path: readFileSync(new URL('./untwist_npm_bg.wasm', import.meta.url)),
});
parentPort?.on('message', (asked) => parentPort?.postMessage(answer(asked)));
