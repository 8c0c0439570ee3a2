// The package in a browser.

import { UntwistError } from './error.js';
import type { StartThread } from './queue.js';
import { requestsOver } from './requests.js';

export type * from './types.js';
export { UntwistError, type Suggestion } from './error.js';

const start: StartThread = (hear) => {
  const worker = new Worker(new URL('./browserWorker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ fault: message ?? 'The worker could not be loaded.' });
  return {
    send: (asked) => worker.postMessage(asked),
    end() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
};

async function read(path: string): Promise<never> {
  throw new UntwistError({
    code: 'io',
    message: `A browser cannot read ${path}. Give a File or a Blob.`,
  });
}

export const { solve, apply, check, scramble, scan } = requestsOver(start, read);
