// The interface's only way to Rust and to the system.

import type { commands, JobEvent, JobRequest, KeptFile, Report } from './bindings';

export type * from './bindings';
export * from './messages';

/** The requests of the `api` crate. Each gives its answer, or throws a `Problem`. */
export type Requests = Omit<
  typeof commands,
  'startJob' | 'cancelJob' | 'systemLanguages' | 'saveFile' | 'listenForClosing' | 'answerClosing'
>;

/** An event of a job of one kind. */
export type EventOf<Kind extends Report['kind']> =
  | { kind: 'progress' | 'done'; report: Extract<Report, { kind: Kind }> }
  | Exclude<JobEvent, { report: Report }>;

/** Where a paste comes from. */
export interface Pasteboard {
  /** The clipboard's text; empty when it holds anything else. */
  readClipboard(): Promise<string>;
  /** The clipboard's picture, if it holds one and the system gives it. */
  readClipboardPicture(): Promise<Blob | ImageData | null>;
}

/** A browser may erase what a site has stored, unless it has promised not to. */
export interface Persistence {
  /** Whether there is no such promise, and the user has not accepted that. */
  isAtRisk(): Promise<boolean>;
  /** Asks for the promise. The browser may put the question to the user. */
  request(): Promise<boolean>;
  acceptRisk(): void;
  /** Whether the installed app has storage of its own, and so starts empty. */
  installsApart: boolean;
}

/** What a host gives the interface. */
export interface Backend extends Requests, Pasteboard {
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
  /** Whether Ctrl+V is left to the `paste` event, which needs no permission. */
  pastesByEvent?: boolean;
  writeClipboard(text: string): Promise<void>;
  /** Lets the user keep a file. Gives where it went, unless they cancel. */
  saveFile(file: KeptFile): Promise<string | null>;
  /** Opens the system's dialog for printing the page. Phones' web views have none. */
  print?(): void;
  /** Gives the system's bars around the page its colour. */
  paintBars(colour: string, isDark: boolean): void;
  /** Takes the system's back button until the result is called. */
  catchBack?(onBack: () => void): () => void;
  /** Where the app has to be loaded before it starts, and Back goes through a browser's history. */
  visit?: 'first' | 'later';
  /** Starts the interface again from what is stored. */
  restart(): Promise<void>;
  /** Missing where files stay until the user deletes them. */
  persistence?: Persistence;
  /** Tells when another tab has changed the solves. */
  watchTimes?(onChange: () => void): void;
  /** Tells of a new version of the app, with the way to start it. */
  watchForUpdate?(onUpdate: (start: () => void) => void): void;
}
