import { openDB, type IDBPDatabase } from 'idb';

import { refusal } from '..';
import { apply, isTable, type File, type Files, type Write } from './files';

const STORE = 'files';
/** Sites on one host share an origin, so each folder has names of its own. */
export const SITE = `untwist ${new URL('.', location.href).pathname}`;

/** The files in IndexedDB, the page's copy of them, and the other tabs that write to them. */
export class Database {
  readonly files: Files = new Map();
  /** Hears the writes of other tabs. */
  onWrite?: (write: Write) => void;

  readonly #tabs = new BroadcastChannel(SITE);
  /** Documents that have changed since they were last stored. */
  readonly #unsaved = new Set<string>();
  #isUnread = false;
  #database: Promise<IDBPDatabase> | null = null;

  /** Where storage is refused there are no files, and each save says so. */
  async load(): Promise<void> {
    try {
      const { store } = (await this.#open()).transaction(STORE);
      for await (const { key, value } of store) this.files.set(String(key), value as File);
    } catch {
      this.#isUnread = true;
    }
    this.#tabs.onmessage = ({ data }: MessageEvent<Write>) => {
      apply(this.files, data);
      this.onWrite?.(data);
    };
  }

  write(write: Write): void {
    apply(this.files, write);
    this.#tabs.postMessage(write);
    // A table that cannot be stored lives in memory, and takes no document down with it.
    if (isTable(write.path)) this.#store([write.path]).catch(() => {});
    else this.#unsaved.add(write.path);
  }

  /** Stores every changed document, or else none. */
  async commit(): Promise<void> {
    const paths = [...this.#unsaved];
    this.#unsaved.clear();
    try {
      if (paths.length > 0) await this.#store(paths);
    } catch (error) {
      for (const path of paths) this.#unsaved.add(path);
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      throw refusal(isFull ? 'browser-storage-full' : 'browser-storage-refused');
    }
  }

  async #store(paths: string[]): Promise<void> {
    if (this.#isUnread) throw new Error('files that could not be read are never replaced');
    // What is shown as kept has to be on disk, and not only with the system.
    const durability = paths.every(isTable) ? 'relaxed' : 'strict';
    const { store, done } = (await this.#open()).transaction(STORE, 'readwrite', { durability });
    const changes = paths.map((path) => {
      const file = this.files.get(path);
      return file ? store.put(file, path) : store.delete(path);
    });
    await Promise.all([done, ...changes]);
  }

  #open(): Promise<IDBPDatabase> {
    return (this.#database ??= openDB(SITE, 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
      // Safari may drop the connection of a page that is out of sight.
      terminated: () => void (this.#database = null),
    }));
  }
}
