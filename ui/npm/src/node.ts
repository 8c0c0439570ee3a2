// The package in Node.js.

import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';

import { UntwistError } from './error.js';
import type { StartThread } from './queue.js';
import { requestsOver } from './requests.js';

export type * from './types.js';
export { UntwistError, type Suggestion } from './error.js';

const start: StartThread = (hear) => {
  // Flags such as `--input-type` are for the main script, and a worker refuses them.
  const worker = new Worker(new URL('./nodeWorker.js', import.meta.url), { execArgv: [] });
  worker.on('message', hear).on('error', (error) => hear({ fault: String(error) }));
  return {
    send: (asked) => worker.postMessage(asked),
    end: () =>
      void worker
        .removeAllListeners('message')
        .removeAllListeners('error')
        .on('error', () => {})
        .terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
};

const read = (path: string): Promise<Uint8Array> =>
  readFile(path).catch(({ message }: Error) => {
    throw new UntwistError({ code: 'io', message });
  });

export const { solve, apply, check, scramble, scan } = requestsOver(start, read);
