// The interface's only way to Rust and to the system.

import type { commands, JobEvent, JobRequest, KeptFile, Layout, Report, Size } from './bindings';

export type * from './bindings';
export * from './messages';

export type Layouts = Record<Size, Layout>;

/** The requests of the `api` crate. Each gives its answer, or throws a `Problem`. */
export type Requests = Omit<
  typeof commands,
  'startJob' | 'cancelJob' | 'systemLanguages' | 'saveFile' | 'listenForClosing' | 'answerClosing'
>;

/** An event of a job of one kind. */
export type EventOf<Kind extends Report['kind']> =
  | { kind: 'progress' | 'done'; report: Extract<Report, { kind: Kind }> }
  | Exclude<JobEvent, { report: Report }>;

/** What a host gives the interface. */
export interface Backend extends Requests {
  /** Settles once the job has started. It tells progress, and then one event of another kind. */
  startJob<Request extends JobRequest>(
    request: Request,
    hear: (event: EventOf<Request['kind']>) => void,
  ): Promise<void>;
  cancelJob(request: JobRequest): Promise<void>;
  /** Tags such as `es-MX`, the most wanted first. */
  systemLanguages(): Promise<string[]>;
  /** The window waits for the answer, and stays open if it is false. */
  beforeClosing(mayClose: () => Promise<boolean>): Promise<void>;
  /** The clipboard's text; empty when it holds anything else. */
  readClipboard(): Promise<string>;
  /** The clipboard's picture, if it holds one and the system gives it. */
  readClipboardPicture(): Promise<Blob | ImageData | null>;
  writeClipboard(text: string): Promise<void>;
  /** Lets the user keep a file. Gives where it went, unless they cancel. */
  saveFile(file: KeptFile): Promise<string | null>;
  /** Gives the system's bars around the page its colour. */
  paintBars(colour: string, isDark: boolean): void;
  /** Takes the back button until the result is called. Without this, the history is used. */
  catchBack?(onBack: () => void): () => void;
  /** Tells of a new version of the app, with the way to start it. */
  watchForUpdate?(onUpdate: (start: () => void) => void): void;
}
