// The stored files. The database is the truth, and the page and each worker have a copy of it.

export interface File {
  /** A table is a blob, which is read only when it is needed and is never copied. */
  contents: Uint8Array<ArrayBuffer> | Blob;
  modified: number;
  /** A new random number at each write. Files from the first web app have none. */
  revision?: number;
}

export type Files = Map<string, File>;

/** Some paths, each with its file or with nothing where there is none. */
export type Listing = Map<string, File | undefined>;

export interface Write {
  path: string;
  /** Missing for a file that is deleted. */
  file?: File;
  appends?: boolean;
}

/** What one request has done to a copy of the documents. */
export interface Work {
  /** The revision that it first found of each file that it looked for or wrote. */
  found: Map<string, number | undefined>;
  writes: Write[];
}

export const isTable = (path: string): boolean => path.startsWith('cache/');

export const revisionOf = (file?: File): number | undefined => file?.revision ?? file?.modified;

/** What a write makes of a file. */
export function written(old: File | undefined, { file, appends }: Write): File | undefined {
  if (!file || !appends || !old || old.contents instanceof Blob || file.contents instanceof Blob)
    return file;
  const contents = new Uint8Array(old.contents.length + file.contents.length);
  contents.set(old.contents);
  contents.set(file.contents, old.contents.length);
  return { ...file, contents };
}

export function update(files: Files, listing: Listing): void {
  for (const [path, file] of listing)
    if (file) files.set(path, file);
    else files.delete(path);
}
