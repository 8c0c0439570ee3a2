import {
  message,
  refusal,
  type Algorithm,
  type Amendable,
  type EventRow,
  type Message,
  type NewSolve,
  type Pasteboard,
  type SetUp,
  type Puzzle,
  type SolveLine,
  type TimesView,
} from '../../backend';
import { puzzles } from '../../state/puzzles';
import { settings } from '../../state/settings.svelte';
import type { Page, Services } from '../shared/page';
import { clipboardText, fromText } from '../shared/pasting';
import { newSolve } from '../shared/newSolve';
import { allowCalls } from '../shared/timing/calls';
import { Clock } from '../shared/timing/clock.svelte';
import { FewestMoves } from './fewestMoves.svelte';
import { figureName } from './names';
import { Safekeeping } from './safekeeping.svelte';
import { Scrambles } from './scrambles.svelte';
import { Times } from './times.svelte';

/** Everything that a user can do on the Timer page. */
export class Timer implements Page {
  readonly services: Services;
  readonly times: Times;
  readonly clock: Clock;
  readonly safekeeping: Safekeeping;
  readonly fewestMoves: FewestMoves;
  dialog: 'times' | 'options' | 'typing' | 'safekeeping' | null = $state(null);
  /** The solve that is being looked at. */
  reviewed: SolveLine | null = $state.raw(null);
  record: Message | null = $state.raw(null);

  readonly #scrambles: Scrambles;
  #isShown = false;
  /** A typed time that could not be stored. */
  #unkept: { text: string; solve: NewSolve } | null = null;

  constructor(services: Services) {
    this.services = services;
    this.times = new Times(services);
    this.safekeeping = new Safekeeping(services.backend.persistence);
    this.fewestMoves = new FewestMoves(services);
    this.#scrambles = new Scrambles(services.backend);
    this.clock = new Clock({
      inspects: () => Boolean(settings.inspects) && !this.isBlindfold,
      splits: () => this.isBlindfold && !settings.skipsSplit,
      onInspection: allowCalls,
      onSolve: (milliseconds, inspection, memo) => {
        const timing = {
          kind: 'timed',
          session: this.#sessionToTime,
          milliseconds,
          inspection,
          memo,
        } as const;
        services.solveLog.keep(newSolve(this.scramble?.scramble ?? '', timing));
        this.nextScramble();
      },
    });
    services.solveLog.onKept = (view) => void (this.#isShown && this.#arrive(view));
    services.backend.watchTimes?.(() => this.refresh());
  }

  /** Missing for a puzzle that Untwist does not have. */
  get event(): EventRow | null {
    return this.times.view?.chosen.event ?? null;
  }

  get puzzle(): Puzzle | null {
    return this.event?.puzzle ?? null;
  }

  get isBlindfold(): boolean {
    return this.event?.discipline === 'blindfold';
  }

  /** Whether results are numbers of moves, and the clock has no say. */
  get countsMoves(): boolean {
    return this.event?.discipline === 'fewestMoves';
  }

  get scramble(): SetUp | undefined {
    return this.event ? this.#scrambles.shown[this.event.id] : undefined;
  }

  /** The time of a solve that is not on disk yet. */
  get unkeptMs(): number | null {
    const timing = this.services.solveLog.waiting.at(-1)?.timing;
    return timing?.kind === 'timed' ? timing.milliseconds : null;
  }

  /** Makes a change to the sessions. */
  act(change: (times: Times) => Promise<unknown>): Promise<void> {
    return this.services.queue.add(async () => {
      // An offer to undo is for the latest change alone.
      this.services.notices.dismiss();
      await change(this.times);
      await this.#provideScramble();
    });
  }

  /** Shows what other windows have changed. */
  refresh(): void {
    const { times } = this;
    if (!this.#isShown) return;
    this.services.queue.add(async () => {
      await times.open(times.session, times.view?.page);
      await this.#provideScramble();
    });
  }

  nextScramble(): Promise<void> {
    return this.act(() => this.#draw());
  }

  /** Starts the hour, and shows its scramble. */
  startAttempt(): void {
    const { scramble } = this.scramble ?? {};
    if (scramble) this.fewestMoves.start(this.times.session, scramble);
  }

  /** Ends the hour, and shows what the scramble's shortest solution is. */
  handIn(): Promise<void> {
    return this.act(async () => {
      const view = await this.fewestMoves.handIn();
      if (!view) return;
      this.#arrive(view);
      this.reviewed = view.latest;
      await this.#draw();
    });
  }

  amend(solve: SolveLine, change: Partial<Amendable>): Promise<void> {
    return this.act((times) => times.amend(solve, change));
  }

  deleteSolve(solve: SolveLine): Promise<void> {
    return this.#delete(message('timer-deleted', { number: solve.number }), (times) =>
      times.amend(solve, { deleted: true }),
    );
  }

  deleteSession(): Promise<void> {
    return this.#delete(message('timer-session-deleted'), (times) =>
      times.changeSession({ deleted: true }),
    );
  }

  /** A time from another clock, for the scramble that is shown. */
  async type(text: string): Promise<void> {
    const timing = { kind: 'typed', session: this.#sessionToTime, text } as const;
    // A failed attempt may have reached the disk after all, so a second one has the same id.
    if (this.#unkept?.text !== text)
      this.#unkept = { text, solve: newSolve(this.scramble?.scramble ?? '', timing) };
    this.#arrive(await this.services.backend.keepSolve(this.#unkept.solve));
    this.#unkept = null;
    await this.nextScramble();
  }

  async algorithm(): Promise<Algorithm> {
    const { puzzle, scramble } = this;
    if (!puzzle) throw refusal('timer-other-puzzle');
    return { puzzle, setUp: scramble?.scramble ?? '', solution: '' };
  }

  /** The user's own scramble, in place of the one that is shown. */
  paste(from: Pasteboard = this.services.backend): Promise<void> {
    const { backend } = this.services;
    return this.act(async (times) => {
      const [text, wanted] = [await clipboardText(from), this.puzzle ?? puzzles.usual];
      const { puzzle = wanted, setUp = text } = (await backend.pastedAlgorithm(text, wanted)) ?? {};
      const pasted = await backend.setUp(fromText(setUp, puzzle));
      const { setUp: scramble } = await backend.algorithmTo(
        pasted.cube.colours,
        pasted.scramble,
        '',
      );
      if (pasted.cube.puzzle !== this.puzzle) await times.open(pasted.cube.puzzle);
      await puzzles.load(pasted.cube.puzzle);
      if (this.event) this.#scrambles.show(this.event.id, { ...pasted, scramble });
    });
  }

  copyMoves(): Promise<void> {
    return this.#copy(message('analyse-copied'), async ({ scramble }) => scramble ?? '');
  }

  copyCube(): Promise<void> {
    const { backend } = this.services;
    return this.#copy(message('notice-stickers-copied'), ({ cube }) =>
      backend.facelets(cube.colours),
    );
  }

  undo = (): Promise<void> => this.act((times) => times.travel('undo'));
  redo = (): Promise<void> => this.act((times) => times.travel('redo'));

  /** The pad hears the release, and the key that stops a solve. */
  handleKey(event: KeyboardEvent): boolean {
    if (this.countsMoves || this.fewestMoves.attempt) return false;
    return this.clock.takeKey(event);
  }

  enter(): void {
    this.#isShown = true;
    this.act((times) => times.open());
  }

  leave(): void {
    [this.#isShown, this.record] = [false, null];
    this.clock.end(performance.now());
  }

  /** Play's sessions are for the virtual cube alone. */
  get #sessionToTime(): string {
    return this.times.view?.chosen.played ?? this.times.session;
  }

  /** A 4x4's first scramble waits for its tables, so it keeps out of the queue of all pages' actions. */
  async #draw(): Promise<void> {
    const { event } = this;
    if (!event) return;
    if (puzzles.can(event.puzzle, 'draw')) return this.#scrambles.next(event.id);
    this.#scrambles.show(event.id, undefined);
    this.#scrambles.next(event.id).catch((error: unknown) => this.services.notices.fail(error));
  }

  /** Another session may be for another event, and an hour that outlasts a restart keeps its scramble. */
  async #provideScramble(): Promise<void> {
    const { event, fewestMoves, services } = this;
    const kept = this.countsMoves ? fewestMoves.attempt?.scramble : undefined;
    if (event && kept && kept !== this.scramble?.scramble)
      this.#scrambles.show(event.id, await services.backend.setUp(fromText(kept, event.puzzle)));
    if (!this.scramble) await this.#draw();
  }

  #arrive(view: TimesView): void {
    this.times.show(view);
    const figures = view.figures.filter(({ isRecord }) => isRecord).map(figureName);
    this.record = figures.length > 0 ? message('timer-record', { figures }) : null;
  }

  #delete(done: Message, remove: (times: Times) => Promise<void>): Promise<void> {
    this.dialog = this.reviewed = this.record = null;
    return this.act(async (times) => {
      await remove(times);
      this.services.notices.tell(done, { label: message('control-undo'), take: this.undo });
    });
  }

  #copy(copied: Message, textOf: (scramble: SetUp) => Promise<string>): Promise<void> {
    const { backend, notices, queue } = this.services;
    return queue.add(async () => {
      if (!this.scramble) return notices.flash(message('timer-other-puzzle'));
      await backend.writeClipboard(await textOf(this.scramble));
      notices.flash(copied);
    });
  }
}
