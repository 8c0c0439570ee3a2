import type { SolveTime } from '../../../backend';

/** What a saved time can hold: 49 days. */
const LONGEST_MS = 2 ** 32 - 1;

/**
 * Times a solve by the user's own events, however late Rust answers them. The times themselves are
 * kept in the positions, so they are undone and saved with those.
 */
export class Stopwatch {
  /** When the solve began, by the clock of the events and by the page's, which may differ. */
  #start: { eventMs: number; pageMs: number } | null = $state.raw(null);

  get isRunning(): boolean {
    return this.#start !== null;
  }

  /** What to show for a solve that had come this far at its latest turn. */
  elapsedMs({ milliseconds }: SolveTime): number {
    return this.#start ? performance.now() - this.#start.pageMs : milliseconds;
  }

  /** The time after more turns. A solve that was paused goes on from where it was. */
  turned(time: SolveTime, turns: number, atMs: number): SolveTime {
    const eventMs = this.#start?.eventMs ?? atMs - time.milliseconds;
    const elapsedMs = Math.max(time.milliseconds, Math.round(atMs - eventMs));
    this.#start = { eventMs, pageMs: performance.now() - elapsedMs };
    return { milliseconds: Math.min(elapsedMs, LONGEST_MS), turns: time.turns + turns };
  }

  pause(): void {
    this.#start = null;
  }
}
