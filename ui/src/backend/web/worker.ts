// One instance of the API. It answers each request in full before it takes the next.

import initialise, { ask } from '#wasm/untwist_wasm.js';

import { refusal } from '../messages';
import { apply, isTable, type Files, type Write } from './files';
import type { FromWorker, Setting, ToWorker } from './instance';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const post = (message: FromWorker): void => postMessage(message);
let files: Files = new Map();
let started: Promise<unknown>;

function write(change: Write): void {
  apply(files, change);
  post({ kind: 'write', write: change });
}

/** What `browser.rs` calls. */
const hostWith = ({ taken }: Setting): object => ({
  tell: (json: string) => post({ kind: 'event', json }),
  now: () => performance.now(),
  random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  gigabytes: () => (navigator as { deviceMemory?: number }).deviceMemory ?? 4,
  size(path: string): number | undefined {
    const contents = files.get(path)?.contents;
    return contents instanceof Blob ? contents.size : contents?.length;
  },
  modified: (path: string) => files.get(path)?.modified ?? 0,
  read(path: string, from: number, into: Uint8Array): number {
    const part = files.get(path)?.contents.slice(from, from + into.length) ?? [];
    const bytes =
      part instanceof Blob ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)) : part;
    into.set(bytes);
    return bytes.length;
  },
  write(path: string, bytes: Uint8Array<ArrayBuffer>, appends: boolean): void {
    const contents = isTable(path) ? new Blob([bytes]) : bytes.slice();
    write({ path, file: { contents, modified: Date.now() }, appends });
  },
  remove: (path: string) => write({ path }),
  claim(path: string): boolean {
    if (!taken.includes(path)) post({ kind: 'claim', path });
    return !taken.includes(path);
  },
});

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === 'start') {
    ({ files } = data);
    Object.assign(globalThis, { host: hostWith(data) });
    started = initialise({ module_or_path: data.module });
  } else if (data.kind === 'write') apply(files, data.write);
  else {
    try {
      await started;
      post({ kind: 'answer', answer: JSON.parse(ask(data.name, data.json)) });
    } catch (error) {
      post({
        kind: 'answer',
        answer: { Err: refusal('error-internal', { fault: String(error) }) },
      });
    }
  }
};
