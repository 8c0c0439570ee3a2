import { Database } from './database';
import { isTable, update, type Files, type Listing, type Write } from './files';
import { unwrap, type Instance } from './instance';

const RETRY_MS = 1000;

const holdsSolves = (path: string): boolean => path.startsWith('data/times-');

/**
 * Keeps a tab's copies of the files in step with the database. Tabs tell each other of changes so
 * that they can be shown, but no write depends on having heard.
 */
export class Store {
  /** The page's copy, which new workers start from. */
  readonly files: Files = new Map();
  /** Hears of files that the workers' copies lack, and of the worker that has them already. */
  onFiles?: (files: Listing, writer?: Instance) => void;
  /** Hears that another tab has changed the solves. */
  onSolves?: () => void;

  readonly #database: Database;
  readonly #tabs: BroadcastChannel;
  #additions: Write[] = [];

  constructor(name: string) {
    this.#database = new Database(name);
    this.#tabs = new BroadcastChannel(`${name} changes`);
    this.#tabs.onmessage = ({ data: path }: MessageEvent<string>) => {
      if (isTable(path)) this.#fetch(path).catch(() => {});
      else this.onSolves?.();
    };
  }

  /** Where storage is refused there are no files, and each save says so. */
  async load(): Promise<void> {
    update(this.files, await this.#database.readAll().catch(() => new Map()));
  }

  /**
   * Has a worker answer a request, and stores what it wrote. If its copy proves to be out of date,
   * nothing is stored: it gets the present files, and is asked again.
   */
  async ask<T>(worker: Instance, name: string, ...values: unknown[]): Promise<T> {
    for (;;) {
      const { answer, work } = await worker.run(name, ...values);
      if (work.found.size === 0) return unwrap(answer);
      try {
        const { isAccepted, files } = await this.#database.commit(work);
        this.#take(files, isAccepted ? worker : undefined);
        if (!isAccepted) continue;
        this.#announce(files);
      } catch (error) {
        const before: Listing = new Map(
          work.writes.map(({ path }) => [path, this.files.get(path)]),
        );
        worker.send({ kind: 'files', files: before });
        // What has only been read is still worth showing, and the app starts on a full disk.
        // A refusal is not, since it may be due to a copy that is out of date.
        if ((work.writes.length > 0 || 'Err' in answer) && name !== 'start') throw error;
      }
      return unwrap(answer);
    }
  }

  /** Takes a write from the middle of a job. */
  add(write: Write, writer: Instance): void {
    if (isTable(write.path)) {
      // A table that cannot be stored lives in memory.
      this.#take(new Map([[write.path, write.file]]), writer);
      const stored = this.#database.commit({ found: new Map(), writes: [write] });
      stored.then(({ files }) => this.#announce(files)).catch(() => {});
    } else if (write.appends) {
      // A job's copy may be out of date, so only additions to a log are taken from it.
      this.#additions.push(write);
      this.#storeAdditions();
    }
  }

  async #storeAdditions(): Promise<void> {
    const writes = this.#additions.splice(0);
    if (writes.length === 0) return;
    try {
      this.#take((await this.#database.commit({ found: new Map(), writes })).files);
    } catch {
      this.#additions = [...writes, ...this.#additions];
      setTimeout(() => this.#storeAdditions(), RETRY_MS);
    }
  }

  async #fetch(path: string): Promise<void> {
    const found = new Map([[path, undefined]]);
    this.#take((await this.#database.commit({ found, writes: [] })).files);
  }

  #take(files: Listing, writer?: Instance): void {
    if (files.size === 0) return;
    update(this.files, files);
    this.onFiles?.(files, writer);
  }

  #announce(files: Listing): void {
    for (const path of files.keys())
      if (isTable(path) || holdsSolves(path)) this.#tabs.postMessage(path);
  }
}
