import {
  message,
  problemOf,
  sentences,
  type Backend,
  type Colours,
  type Message,
  type Pasteboard,
  type PhotoLimits,
  type Pixels,
  type ScanAgain,
  type Scanned,
  type ScannedCube,
} from '../../../backend';
import { ownScheme } from '../../../cube2d/colours.svelte';
import { Scene } from '../../../scene/scene';
import { Screen } from '../../../scene/screen.svelte';
import { puzzles } from '../../../state/puzzles';
import { Queue } from '../../../state/queue';
import { t } from '../../../words';
import { onPaste } from '../pasting';
import { Camera } from './camera.svelte';
import { pixelsOfPhoto, type Photo } from './pixels';

/** A scan that a stray finger has closed goes on if it is opened again this soon. */
const KEPT_MS = 60_000;

/** What a scan is for. */
export interface ScanRequest {
  /** What is drawn until a side is seen: a blank puzzle, or the one held to show the face that is wanted. */
  held: Colours;
  /** The cube, where only one of its faces is wanted. */
  again?: ScanAgain;
  finish(colours: Colours, unsure: number[]): void;
}

/** One scan at a time, from the camera and from photos alike. */
export class Scanner {
  readonly camera = new Camera();
  readonly scene = new Scene();
  readonly screen = new Screen(this.scene, false);
  /** Null while no scan is open. */
  request: ScanRequest | null = $state.raw(null);
  wantsCamera = $state(false);
  /** What came of the last picture. */
  last: Scanned | null = $state.raw(null);
  /** What has gone wrong since the last side was taken. */
  trouble: Message | null = $state.raw(null);
  /** The last cube that was scanned, if some of its photos were not used, and why they were not. */
  unused: { colours: Colours; why: Message } | null = $state.raw(null);
  /** How many lots of photos are waiting or being read. */
  reading = $state(0);

  readonly #backend: Backend;
  readonly #limits: PhotoLimits;
  /** Its own, since frames come without end and must not hold up the pages or their saving. */
  readonly #queue = new Queue((error) => this.#complain(problemOf(error).message));

  #keptUntil = 0;

  constructor(backend: Backend, limits: PhotoLimits) {
    this.#backend = backend;
    this.#limits = limits;
  }

  /** With photos, the camera stays off. */
  open(request: ScanRequest, photos: Photo[] = []): Promise<void> {
    const goesOn = !request.again && this.last?.guide && performance.now() < this.#keptUntil;
    this.request = { ...request };
    this.wantsCamera = photos.length === 0;
    if (goesOn) this.trouble = null;
    else this.startAgain();
    return this.addPhotos(photos);
  }

  close(): void {
    if (this.request) this.#keptUntil = performance.now() + KEPT_MS;
    this.request = null;
  }

  startAgain(): void {
    const { request } = this;
    [this.request, this.last, this.trouble] = [request && { ...request }, null, null];
    this.#queue.add(async () => {
      await this.#backend.beginScan(ownScheme(), request?.again ?? null);
    });
  }

  addFrame(pixels: Pixels): Promise<void> {
    return this.#ask(
      this.request,
      () => this.#backend.scanFrame(pixels).then(withLayout),
      (scanned) => this.#take(scanned),
    );
  }

  async addPhotos(photos: Photo[]): Promise<void> {
    if (photos.length === 0) return;
    const [{ request }, most] = [this, this.#limits.mostPhotos];
    this.wantsCamera = false;
    this.trouble = photos.length > most ? message('scan-too-many-photos', { most }) : null;
    if (this.trouble) return;
    const add = async (photo: Photo): Promise<unknown> =>
      this.#backend.addPhoto(await pixelsOfPhoto(photo, this.#limits), photo.name);
    this.reading++;
    for (const photo of photos) this.#ask(request, () => add(photo));
    await this.#ask(
      request,
      () => this.#backend.readPhotos().then(withLayout),
      (scanned) => this.#take(scanned),
    );
    this.reading--;
  }

  /** Ends the scan with this cube. */
  finish({ colours, unsure }: ScannedCube): void {
    const { request, trouble } = this;
    this.close();
    this.last = null;
    this.unused = trouble && !this.wantsCamera ? { colours, why: trouble } : null;
    request?.finish(colours, unsure);
  }

  async paste(from: Pasteboard = this.#backend): Promise<void> {
    try {
      const photos = await this.pasted(from);
      if (photos.length > 0) await this.addPhotos(photos);
      else this.trouble = message('scan-no-picture');
    } catch (error) {
      this.trouble = problemOf(error).message;
    }
  }

  /** Takes each Ctrl+V until the result is called. */
  followPastes(): () => void {
    return onPaste(this.#backend, (from) => this.paste(from));
  }

  /** The clipboard's picture, if it has one. */
  async pasted(from: Pasteboard): Promise<Photo[]> {
    const contents = await from.readClipboardPicture();
    return contents ? [{ name: t('scan-pasted'), contents }] : [];
  }

  /** An answer counts only while the scan that asked is open. */
  #ask<T>(
    request: ScanRequest | null,
    ask: () => Promise<T>,
    take?: (answer: T) => void,
  ): Promise<void> {
    const isOpen = (): boolean => request !== null && this.request === request;
    return this.#queue.add(async () => {
      try {
        if (!isOpen()) return;
        const answer = await ask();
        if (isOpen()) take?.(answer);
      } catch (error) {
        if (isOpen()) throw error;
      }
    });
  }

  #take(scanned: Scanned): void {
    // A frame that was on its way must not take the question from the user.
    if (this.last?.outcome.kind === 'mirrored' && !this.reading) return;
    const { outcome, remarks } = (this.last = scanned);
    if (outcome.kind === 'taken' && !this.reading) this.trouble = null;
    for (const remark of remarks) this.#complain(remark);
    if (outcome.kind === 'taken' || outcome.kind === 'done') navigator.vibrate?.(30);
    if (outcome.kind === 'done') this.finish(outcome.cube);
  }

  /** Each photo of one lot has its say, though not the same thing twice. */
  #complain(trouble: Message): void {
    const earlier = this.reading ? this.trouble : null;
    if (JSON.stringify(earlier).includes(JSON.stringify(trouble))) return;
    this.trouble = earlier ? sentences(earlier, trouble) : trouble;
  }
}

/** The pictures may show a puzzle that has not been drawn yet. */
async function withLayout(scanned: Scanned): Promise<Scanned> {
  if (scanned.guide) await puzzles.load(puzzles.of(scanned.guide.colours));
  return scanned;
}

export function photosIn(files: FileList | null | undefined): Photo[] {
  return [...(files ?? [])].map((contents) => ({ name: contents.name, contents }));
}
