/** A key that reaches the page this long after its press has others waiting behind it. */
const LATE_MS = 80;
const LONGEST_WAIT_MS = 250;
/** After a pause this long, nothing can be waiting. */
const PAUSE_MS = 1000;

/**
 * Puts off drawing while keys are piling up.
 *
 * A window hands over keys one at a time between frames. Where frames are slow, keys can come faster
 * than that, and the page falls ever further behind unless it stops drawing to take them in.
 */
export class Backlog {
  #waiting: (() => void)[] | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  #lastArrivedMs = -Infinity;
  /** The least delay since a pause. It counts as on time, since keys may be stamped by another clock. */
  #usualDelayMs = 0;

  /** It is over when a key comes on time, or when no more come. */
  keyArrived(pressedMs: number, arrivedMs: number): void {
    const [delayMs, isAfterPause] = [
      arrivedMs - pressedMs,
      arrivedMs - this.#lastArrivedMs > PAUSE_MS,
    ];
    this.#usualDelayMs = isAfterPause ? delayMs : Math.min(delayMs, this.#usualDelayMs);
    this.#lastArrivedMs = arrivedMs;
    const lateMs = delayMs - this.#usualDelayMs;
    clearTimeout(this.#timer);
    if (lateMs < LATE_MS) return this.#clear();
    this.#waiting ??= [];
    this.#timer = setTimeout(() => this.#clear(), Math.min(lateMs, LONGEST_WAIT_MS));
  }

  whenClear(action: () => void): void {
    if (this.#waiting) this.#waiting.push(action);
    else action();
  }

  #clear(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const action of waiting) action();
  }
}

export const backlog = new Backlog();
