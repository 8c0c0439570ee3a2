import type { Colours, Layout, Marks, Motion } from '../backend';
import type { Component, Cue, LayerTurn, Turn } from './cues';
import {
  directionOf,
  faceMiddles,
  facesAcross,
  layerMiddle,
  turnsWholePuzzle,
} from '../cube2d/space';

const SETTLE_MS = 130;
/** A layer that is pointed out starts its turn by so much, in this time, and waits there. */
const NUDGE = { turns: 0.11, ms: 200 };

interface Animation {
  motion: LayerTurn;
  /** The angle that it starts from, in turns. */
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
  /** The stickers that are picked out. They last until the next turn has carried them off. */
  marks: Marks | undefined;

  readonly #send: (cue: Cue) => void;
  #queue: Animation[] = [];
  /** The true state, which is shown once no turn is left to play. */
  #atRest: Colours = [];
  #timeLeftMs = 0;
  #held: LayerTurn | null = null;
  #toPoint: Motion | null = null;
  #toMark: Marks | undefined;
  #nudgedMs = 0;

  constructor(send: (cue: Cue) => void) {
    this.#send = send;
  }

  /** The layers that are part of the way round. */
  get layerTurn(): LayerTurn | null {
    const [animation] = this.#queue;
    if (!animation) return this.#held;
    const { motion, from, ms, playedMs } = animation;
    const share = playedMs / ms;
    // A layer that was let go is already moving, so it only slows down.
    const eased = from === 0 ? share * share * (3 - 2 * share) : share * (2 - share);
    return { ...motion, turns: from + (motion.turns - from) * eased };
  }

  /** Those, or else the layers that are pointed out. */
  get shownTurn(): LayerTurn | null {
    return this.layerTurn ?? this.#nudge;
  }

  receive(cue: Cue): void {
    switch (cue.kind) {
      case 'show':
        this.layout = cue.layout;
        this.colours = this.#atRest = cue.colours;
        [this.#queue, this.#held] = [[], null];
        break;
      case 'animate':
        [this.#held, this.#atRest] = [null, cue.colours];
        for (const turn of cue.turns) this.#enqueue(turn, cue.msEach);
        this.#timeLeftMs = cue.withinMs;
        break;
      case 'drag':
        this.#play(Infinity);
        [this.#queue, this.#held] = [[], cue.layerTurn];
        break;
      case 'release':
        this.#release(cue.turns);
        break;
      case 'point':
        [this.#toPoint, this.#toMark] = [cue.motion, cue.marks];
        break;
    }
  }

  advance(elapsedMs: number): boolean {
    const workMs = this.#queue.reduce((sum, { ms, playedMs }) => sum + ms - playedMs, 0);
    const isOverdue = elapsedMs >= this.#timeLeftMs;
    this.#play(isOverdue ? Infinity : elapsedMs * Math.max(1, workMs / this.#timeLeftMs));
    this.#timeLeftMs -= elapsedMs;

    const [next] = this.#queue;
    if (!next && (this.pointed !== this.#toPoint || this.marks !== this.#toMark)) {
      [this.pointed, this.marks] = [this.#toPoint, this.#toMark];
      this.#nudgedMs = 0;
      if (this.layout) this.#sendPointing(this.layout);
    }
    if (next) return next.playedMs < next.ms;
    this.#nudgedMs = Math.min(NUDGE.ms, this.#nudgedMs + elapsedMs);
    return this.#nudge !== null && this.#nudgedMs < NUDGE.ms;
  }

  get #nudge(): LayerTurn | null {
    const { layout, pointed } = this;
    if (!layout || !pointed || turnsWholePuzzle(layout, pointed)) return null;
    const share = this.#nudgedMs / NUDGE.ms;
    return { ...pointed, turns: Math.sign(pointed.turns) * NUDGE.turns * share * (2 - share) };
  }

  #sendPointing(layout: Layout): void {
    const [{ pointed }, faces] = [this, faceMiddles(layout)];
    const marked = layout.solid.stickers
      .filter((_, at) => this.marks?.stickers.includes(at))
      .flatMap(({ facet }) => faces[facet] ?? []);
    // A move lies to one side if the layer of it that is furthest from there still does.
    const isLow =
      pointed && layerMiddle(layout, { ...pointed, layers: pointed.layers.slice(-1) }) < 0;
    const side = isLow && layout.side ? directionOf(layout, pointed.axis).negate() : null;
    const crossed = pointed && !layout.side ? facesAcross(layout, pointed) : [];
    this.#send({ kind: 'pointing', side, marked, crossed });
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
    const ms = msEach * Math.sqrt(Math.abs(motion.turns));
    const isBegun = !last && this.pointed && isSameTurn(this.pointed, motion);
    const from = isBegun ? (this.#nudge?.turns ?? 0) : 0;
    this.#queue.push({ motion, from, ms, playedMs: 0, before, after });
  }

  /** The layer starts to settle at once, and Rust's answer gives it its stickers on the way. */
  #release(turns: number): void {
    if (!this.#held) return;
    const { colours: before } = this;
    const after = turns % this.#held.order === 0 ? before : null;
    const [motion, from] = [{ ...this.#held, turns }, this.#held.turns];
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
      [this.colours, this.marks] = [next.after, undefined];
      this.#queue.shift();
    }
    this.colours = this.#atRest;
  }
}

export function isSameTurn(one: LayerTurn, other: LayerTurn): boolean {
  return (
    one.axis === other.axis &&
    one.layers.join() === other.layers.join() &&
    (one.turns - other.turns) % one.order === 0
  );
}
