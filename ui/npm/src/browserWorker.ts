import { answer } from './answering.js';
import initialise from './untwist_npm.js';

const started = initialise({ module_or_path: new URL('./untwist_npm_bg.wasm', import.meta.url) });

onmessage = async ({ data }) =>
  postMessage(
    await started.then(() => answer(data)).catch((fault: unknown) => ({ fault: String(fault) })),
  );
