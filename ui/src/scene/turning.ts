import type { Colours, Layout, Motion } from '../backend';
import type { Component, Message, Turn, Twist } from './messages';

const SETTLE_MS = 130;

interface Animation {
  motion: Twist;
  /** The angle that it starts from, in quarters. */
  from: number;
  ms: number;
  playedMs: number;
  before: Colours;
  /** Missing until Rust has answered a swipe. */
  after: Colours | null;
}

/** What the cube looks like just now. It follows the true state, and hurries when it is behind. */
export class Turning implements Component {
  layout: Layout | null = null;
  colours: Colours = [];
  /** The move that is pointed out. */
  pointed: Motion | null = null;

  readonly #send: (message: Message) => void;
  #queue: Animation[] = [];
  /** The true state, which is shown once no turn is left to play. */
  #atRest: Colours = [];
  #timeLeftMs = 0;
  #held: Twist | null = null;
  #toPoint: Motion | null = null;

  constructor(send: (message: Message) => void) {
    this.#send = send;
  }

  /** The layers that are part of the way round. */
  get twist(): Twist | null {
    const [animation] = this.#queue;
    if (!animation) return this.#held;
    const { motion, from, ms, playedMs } = animation;
    const share = playedMs / ms;
    // A layer that was let go is already moving, so it only slows down.
    const eased = from === 0 ? share * share * (3 - 2 * share) : share * (2 - share);
    return { ...motion, quarters: from + (motion.quarters - from) * eased };
  }

  receive(message: Message): void {
    switch (message.kind) {
      case 'show':
        this.layout = message.layout;
        this.colours = this.#atRest = message.colours;
        [this.#queue, this.#held] = [[], null];
        break;
      case 'animate':
        [this.#held, this.#atRest] = [null, message.colours];
        for (const turn of message.turns) this.#enqueue(turn, message.msEach);
        this.#timeLeftMs = message.withinMs;
        break;
      case 'hold':
        this.#play(Infinity);
        [this.#queue, this.#held] = [[], message.twist];
        break;
      case 'release':
        this.#release(message.quarters);
        break;
      case 'point':
        this.#toPoint = message.motion;
        break;
    }
  }

  advance(elapsedMs: number): boolean {
    const workMs = this.#queue.reduce((sum, { ms, playedMs }) => sum + ms - playedMs, 0);
    const isOverdue = elapsedMs >= this.#timeLeftMs;
    this.#play(isOverdue ? Infinity : elapsedMs * Math.max(1, workMs / this.#timeLeftMs));
    this.#timeLeftMs -= elapsedMs;

    const [next] = this.#queue;
    if (!next && this.pointed !== this.#toPoint) {
      this.pointed = this.#toPoint;
      this.#send({ kind: 'pointing', motion: this.pointed });
    }
    return next !== undefined && next.playedMs < next.ms;
  }

  #enqueue({ motion, before, after }: Turn, msEach: number): void {
    const last = this.#queue.at(-1);
    if (last && !last.after) {
      if (isSameTurn(last.motion, motion)) {
        last.after = after;
        return;
      }
      this.#queue.pop();
    }
    const ms = msEach * Math.sqrt(Math.abs(motion.quarters));
    this.#queue.push({ motion, from: 0, ms, playedMs: 0, before, after });
  }

  /** The layer starts to settle at once, and Rust's answer gives it its stickers on the way. */
  #release(quarters: number): void {
    if (!this.#held) return;
    const { colours: before } = this;
    const after = quarters % 4 === 0 ? before : null;
    const [motion, from] = [{ ...this.#held, quarters }, this.#held.quarters];
    this.#queue = [{ motion, from, ms: SETTLE_MS, playedMs: 0, before, after }];
    [this.#held, this.#timeLeftMs] = [null, SETTLE_MS];
  }

  #play(budgetMs: number): void {
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const neededMs = next.ms - next.playedMs;
      next.playedMs = Math.min(next.ms, next.playedMs + budgetMs);
      budgetMs -= neededMs;
      this.colours = next.before;
      if (budgetMs < 0 || !next.after) return;
      this.colours = next.after;
      this.#queue.shift();
    }
    this.colours = this.#atRest;
  }
}

export function isSameTurn(one: Twist, other: Twist): boolean {
  return (
    one.axis === other.axis &&
    one.layers.join() === other.layers.join() &&
    (one.quarters - other.quarters) % 4 === 0
  );
}
