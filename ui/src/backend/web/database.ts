import { openDB, type IDBPDatabase } from 'idb';

import { refusal } from '../messages';
import { isTable, revisionOf, written, type Files, type Listing, type Work } from './files';

const STORE = 'files';

/** What came of some work. */
export interface Commit {
  /** Whether the files were still as the work had found them. If not, nothing was written. */
  isAccepted: boolean;
  /** Each file that the work wrote or had out of date, as it is stored now. */
  files: Listing;
}

/** The files in IndexedDB. */
export class Database {
  readonly #name: string;
  #connection: Promise<IDBPDatabase> | null = null;

  constructor(name: string) {
    this.#name = name;
  }

  readAll(): Promise<Files> {
    return this.#use(async (connection) => {
      const files: Files = new Map();
      for await (const { key, value } of connection.transaction(STORE).store)
        files.set(String(key), value);
      return files;
    });
  }

  /** Checks the work and makes its writes in one transaction, so no other tab comes between. */
  commit({ found, writes }: Work): Promise<Commit> {
    const changed = [...new Set(writes.map(({ path }) => path))];
    return this.#use(async (connection) => {
      // What is shown as kept has to be on disk, and not only with the system.
      const durability = changed.every(isTable) ? 'relaxed' : 'strict';
      const mode = writes.length > 0 ? 'readwrite' : 'readonly';
      const transaction = connection.transaction(STORE, mode, { durability });
      const { store, done } = transaction;
      const change = async (): Promise<Commit> => {
        const paths = [...new Set([...found.keys(), ...changed])];
        const stored = await Promise.all(paths.map((path) => store.get(path)));
        const files: Listing = new Map(paths.map((path, at) => [path, stored[at]]));
        let isAccepted = true;
        for (const [path, revision] of found)
          if (revisionOf(files.get(path)) !== revision) isAccepted = false;
          else if (!changed.includes(path)) files.delete(path);
        if (!isAccepted) return { isAccepted, files };
        for (const write of writes) files.set(write.path, written(files.get(write.path), write));
        const put = async (path: string): Promise<unknown> =>
          files.get(path) ? store.put?.(files.get(path), path) : store.delete?.(path);
        await Promise.all(changed.map(put));
        return { isAccepted, files };
      };
      const allOrNothing = change().catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return (await Promise.all([allOrNothing, done]))[0];
    });
  }

  /** Safari may cut a connection and not say so. After a failure, a new one gets a second try. */
  async #use<T>(work: (connection: IDBPDatabase) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const connection = (this.#connection ??= this.#open());
      try {
        return await work(await connection);
      } catch (error) {
        if (this.#connection === connection) this.#connection = null;
        connection.then((old) => old.close()).catch(() => {});
        throw error;
      }
    };
    return attempt()
      .catch(attempt)
      .catch((error: unknown) => {
        const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
        throw refusal(isFull ? 'browser-storage-full' : 'browser-storage-refused');
      });
  }

  async #open(): Promise<IDBPDatabase> {
    return openDB(this.#name, 1, { upgrade: (database) => void database.createObjectStore(STORE) });
  }
}
