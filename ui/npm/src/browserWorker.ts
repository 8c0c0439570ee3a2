import { answer } from './answering.js';
import initialise from './untwist_npm.js';

const started = initialise({ module_or_path: new URL('./untwist_npm_bg.wasm', import.meta.url) });

onmessage = ({ data }) =>
  started
    .then(() => answer(data))
    .then(
      (json) => postMessage(json),
      (fault: unknown) => postMessage({ fault: String(fault) }),
    );
