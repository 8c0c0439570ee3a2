/** A shorter press is a slip, and starts nothing. */
export const HOLD_MS = 300;
/** A hand that stops the clock comes down on several keys. */
const BOUNCE_MS = 150;
/** The click that follows a split's touch comes only when the finger lifts. */
const SPLIT_BOUNCE_MS = 1000;

/** A moment by the clock of the events, which times a solve, and by the page's, which shows it. */
interface Moment {
  eventMs: number;
  pageMs: number;
}

interface Listener {
  /** Whether a solve starts with an inspection. */
  inspects(): boolean;
  /** Called from the user's own event. */
  onInspection?(): void;
  /** Whether a solve has a split for memorising, before the press that stops it. */
  splits?(): boolean;
  onSolve(milliseconds: number, inspection: number, memo?: number): void;
}

const moment = (eventMs: number): Moment => ({ eventMs, pageMs: performance.now() });

/** Hold, release, stop. Every time is that of the user's own event, however late it is handled. */
export class Clock {
  held: Moment | null = $state.raw(null);
  inspection: Moment | null = $state.raw(null);
  started: Moment | null = $state.raw(null);
  split: Moment | null = $state.raw(null);

  readonly #listener: Listener;
  #stoppedMs = -Infinity;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get isIdle(): boolean {
    return !this.held && !this.inspection && !this.started;
  }

  /** Whether a release would start the inspection, which needs no hold. */
  get awaitsInspection(): boolean {
    return this.#listener.inspects() && !this.inspection;
  }

  /** Whether a press would end the memorising, and leave the clock running. */
  get awaitsSplit(): boolean {
    return Boolean(this.started && !this.split && this.#listener.splits?.());
  }

  press(atMs: number): void {
    if (this.started) this.advance(atMs);
    else if (Math.abs(atMs - this.#stoppedMs) >= BOUNCE_MS) this.held ??= moment(atMs);
  }

  /** Acts on Space and Escape, and says whether it was one of them. */
  takeKey({ key, repeat, timeStamp }: KeyboardEvent): boolean {
    if (key === 'Escape') this.cancel();
    else if (key !== ' ') return false;
    else if (!repeat) this.press(timeStamp);
    return true;
  }

  release(atMs: number): void {
    const { held } = this;
    this.held = null;
    if (held && (this.awaitsInspection || atMs - held.eventMs >= HOLD_MS)) this.advance(atMs);
  }

  /** The next stage at once, for a screen reader, which cannot hold. */
  advance(atMs: number): void {
    if (this.split && atMs - this.split.eventMs < SPLIT_BOUNCE_MS) return;
    if (this.awaitsSplit) this.split = moment(atMs);
    else if (this.started) this.#stop(this.started.eventMs, atMs);
    else if (this.awaitsInspection) {
      this.inspection = moment(atMs);
      this.#listener.onInspection?.();
    } else this.started = moment(atMs);
  }

  /** A solve that is under way goes on. */
  cancel(): void {
    if (!this.started) this.held = this.inspection = null;
  }

  /** Stops a solve, or cancels an inspection, so that no clock runs unseen. */
  end(atMs: number): void {
    if (this.started) this.#stop(this.started.eventMs, atMs);
    else this.cancel();
  }

  #stop(startMs: number, atMs: number): void {
    // The tolerance is for events whose whole milliseconds come with rounding errors.
    const whole = (ms: number): number => Math.max(0, Math.floor(ms + 1e-3));
    const inspection = startMs - (this.inspection?.eventMs ?? startMs);
    const memo = this.split ? [whole(this.split.eventMs - startMs)] : [];
    this.held = this.inspection = this.started = this.split = null;
    this.#stoppedMs = atMs;
    this.#listener.onSolve(whole(atMs - startMs), whole(inspection), ...memo);
  }
}
