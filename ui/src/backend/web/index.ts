// The browser as a host: the API runs in workers, as WebAssembly.

import { refusal, type Backend, type JobEvent, type KeptFile, type Requests } from '..';
import { Host } from './host';
import { persistence } from './persistence';
import { watchForUpdate } from './update';

const host = new Host();

async function download({ name, contents }: KeptFile): Promise<string> {
  const part = typeof contents === 'string' ? contents : new Uint8Array(contents);
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

async function withClipboard<T>(use: (clipboard: Clipboard) => Promise<T>): Promise<T> {
  try {
    return await use(navigator.clipboard);
  } catch {
    throw refusal('browser-no-clipboard');
  }
}

async function pictureIn(clipboard: Clipboard): Promise<Blob | null> {
  const item = (await clipboard.read()).find(({ types }) => types.includes('image/png'));
  return item?.getType('image/png') ?? null;
}

const own: Omit<
  Backend,
  Exclude<
    keyof Requests,
    'start' | 'timerScramble' | 'caseScramble' | 'savedFindings' | 'reviewSolve'
  >
> = {
  start: () => host.start(),
  timerScramble: (...values) => host.askSolver('timerScramble', ...values),
  caseScramble: (...values) => host.askSolver('caseScramble', ...values),
  reviewSolve: (...values) => host.askLarge('reviewSolve', ...values),
  savedFindings: () => host.askLarge('savedFindings'),
  startJob: (request, hear) => host.startJob(request, hear as (event: JobEvent) => void),
  cancelJob: (request) => host.cancelJob(request),
  systemLanguages: async () => [...navigator.languages],
  // A tab cannot be made to wait. It saves as it goes out of sight.
  beforeClosing: async () => {},
  readClipboard: () => withClipboard((clipboard) => clipboard.readText()),
  readClipboardPicture: () => withClipboard(pictureIn),
  writeClipboard: (text) => withClipboard((clipboard) => clipboard.writeText(text)),
  saveFile: download,
  print: () => print(),
  paintBars: (colour) =>
    document.querySelector('[name=theme-color]')?.setAttribute('content', colour),
  catchBack: undefined,
  visit: navigator.serviceWorker?.controller ? 'later' : 'first',
  restart: async () => location.reload(),
  pastesByEvent: true,
  persistence,
  // Without a service worker, as over plain HTTP, each visit has the latest release.
  watchForUpdate: (onUpdate) => void watchForUpdate(onUpdate).catch(() => {}),
  watchTimes: (onChange) => void (host.store.onSolves = onChange),
};

/** Any other name is a request of the API. */
export const backend = new Proxy(own, {
  get: (_, name: string) =>
    name in own ? Reflect.get(own, name) : (...values: unknown[]) => host.ask(name, ...values),
}) as Backend;
