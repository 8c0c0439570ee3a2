// The stored files. The page and each worker have a copy, which the same writes keep alike.

export interface File {
  /** A table is a blob, which is read only when it is needed and is never copied. */
  contents: Uint8Array<ArrayBuffer> | Blob;
  modified: number;
}

export type Files = Map<string, File>;

export interface Write {
  path: string;
  /** Missing for a file that is deleted. */
  file?: File;
  appends?: boolean;
}

export const isTable = (path: string): boolean => path.startsWith('cache/');

export function apply(files: Files, { path, file, appends }: Write): void {
  const old = files.get(path)?.contents;
  if (!file) return void files.delete(path);
  if (!appends || !(old instanceof Uint8Array) || file.contents instanceof Blob)
    return void files.set(path, file);
  const contents = new Uint8Array(old.length + file.contents.length);
  contents.set(old);
  contents.set(file.contents, old.length);
  files.set(path, { ...file, contents });
}
