// One instance of the API, inside its worker. It answers each request in full before the next.

import type * as wasm from '#wasm/untwist_wasm.js';

import { refusal } from '../messages';
import { isTable, revisionOf, update, written, type File, type Work, type Write } from './files';
import type { Answer, FromWorker, Setting, ToWorker } from './instance';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

interface Api {
  initialise: typeof wasm.default;
  ask: typeof wasm.ask;
}

type Post = (message: FromWorker) => void;

/** Gives what takes the page's messages. */
export function serve(api: Api, post: Post): (message: ToWorker) => Promise<void> {
  let setting: Setting;
  let started: Promise<unknown>;
  return async (message) => {
    if (message.kind === 'start') {
      setting = message;
      started = api.initialise({ module_or_path: message.module });
    } else if (message.kind === 'files') update(setting.files, message.files);
    else {
      const work: Work = { found: new Map(), writes: [] };
      let answer: Answer;
      try {
        await started;
        Object.assign(globalThis, { host: hostFor(work, setting, post) });
        answer = JSON.parse(api.ask(message.name, message.json));
      } catch (error) {
        answer = { Err: refusal('error-internal', { fault: String(error) }) };
      }
      post({ kind: 'reply', answer, work });
    }
  };
}

/** What `browser.rs` calls during one request. */
function hostFor(work: Work, { files, taken, former, isKeeper }: Setting, post: Post): object {
  const isTracked = (path: string): boolean => isKeeper && !isTable(path);
  function look(path: string): File | undefined {
    const file = files.get(path);
    if (isTracked(path) && !work.found.has(path)) work.found.set(path, revisionOf(file));
    return file;
  }
  function change(write: Write): void {
    update(files, new Map([[write.path, written(look(write.path), write)]]));
    if (isTracked(write.path)) work.writes.push(write);
    else post({ kind: 'write', write });
  }
  function write(path: string, contents: File['contents'], appends: boolean): void {
    // Rust tells two versions of a file apart by their age.
    const modified = Math.max(Date.now(), (files.get(path)?.modified ?? 0) + 1);
    change({ path, file: { contents, modified, revision: Math.random() }, appends });
  }
  return {
    tell: (json: string) => post({ kind: 'event', json }),
    now: () => performance.now(),
    random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    gigabytes: () => (navigator as { deviceMemory?: number }).deviceMemory ?? 4,
    size(path: string): number | undefined {
      const contents = look(path)?.contents;
      return contents instanceof Blob ? contents.size : contents?.length;
    },
    modified: (path: string) => look(path)?.modified ?? 0,
    read(path: string, from: number, into: Uint8Array): number {
      const part = look(path)?.contents.slice(from, from + into.length) ?? [];
      const bytes =
        part instanceof Blob ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)) : part;
      into.set(bytes);
      return bytes.length;
    },
    write: (path: string, bytes: Uint8Array<ArrayBuffer>, appends: boolean) =>
      write(path, bytes.slice(), appends),
    writeTable: (path: string, ...parts: Uint8Array<ArrayBuffer>[]) =>
      write(path, new Blob(parts), false),
    remove: (path: string) => change({ path }),
    claim(path: string): boolean {
      if (!taken.includes(path)) post({ kind: 'claim', path });
      return !taken.includes(path);
    },
    wasHeld: (path: string) => former.includes(path),
  };
}
