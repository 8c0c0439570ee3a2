import type { SentPhoto } from './answering.js';
import { UntwistError } from './error.js';
import { Queue, type StartThread } from './queue.js';
import type { Options, Photo, Untwist } from './types.js';

type Given = Options & { count?: number; all?: boolean; faces?: boolean };
type ReadFile = (path: string) => Promise<Uint8Array>;

/** The five functions, over the workers and the files of one host. */
export function requestsOver(start: StartThread, readFile: ReadFile): Untwist {
  const queue = new Queue(start);

  async function ask(
    given: object,
    { signal, ...options }: Given = {},
    photos: SentPhoto[] = [],
  ): Promise<never> {
    const named = Object.entries(options).map(([name, value]) => [
      name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      typeof value === 'bigint' ? String(value) : value,
    ]);
    const json = JSON.stringify({ ...Object.fromEntries(named), ...given });
    const answer = JSON.parse(await queue.ask({ json, photos }, signal));
    if (answer.error) throw new UntwistError(answer.error);
    // Which of the two it is follows from the options, as the overloads say.
    return (options.count != null || options.all || options.faces ? answer : answer[0]) as never;
  }

  async function sent(photo: Photo): Promise<SentPhoto> {
    if (typeof photo === 'string') return { bytes: await readFile(photo), channels: 0 };
    if ('width' in photo) {
      const { width, height, data } = photo;
      const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      const channels = bytes.length / (width * height);
      return { bytes, width, channels: Number.isInteger(channels) ? channels : 0 };
    }
    return {
      bytes: new Uint8Array('arrayBuffer' in photo ? await photo.arrayBuffer() : photo),
      channels: 0,
    };
  }

  const nameOf = (photo: Photo, at: number): string =>
    typeof photo === 'string' ? photo : 'name' in photo ? String(photo.name) : `photo ${at + 1}`;

  return {
    solve: (cube: string, options?: Given) => ask({ cube }, options),
    apply: (moves, options) => ask({ command: 'apply', moves }, options),
    check: (cube, options) => ask({ command: 'check', cube }, options),
    scramble: (options?: Given) => ask({ command: 'scramble' }, options),
    scan: async (photos: Photo[], options?: Given) =>
      ask(
        { command: 'scan', photos: photos.map(nameOf) },
        options,
        await Promise.all(photos.map(sent)),
      ),
  };
}
