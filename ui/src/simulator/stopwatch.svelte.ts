/** Times a solve by hand, from its first turn of a layer until the cube is solved. */
export class Stopwatch {
  state: 'off' | 'ready' | 'running' | 'finished' = $state('off');
  /** Turns of a layer; turning the whole cube does not count. */
  moves = $state(0);

  readonly #now: () => number;
  #startedMs = 0;
  #finishedMs = 0;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  get elapsedMs(): number {
    if (this.state === 'running') return this.#now() - this.#startedMs;
    return this.state === 'finished' ? this.#finishedMs - this.#startedMs : 0;
  }

  reset(isReady: boolean): void {
    [this.state, this.moves] = [isReady ? 'ready' : 'off', 0];
  }

  turned(isSolved: boolean): void {
    if (this.state === 'finished') this.reset(false);
    if (this.state === 'ready') [this.state, this.#startedMs] = ['running', this.#now()];
    if (this.state !== 'running') return;
    this.moves++;
    if (isSolved) [this.state, this.#finishedMs] = ['finished', this.#now()];
  }
}
