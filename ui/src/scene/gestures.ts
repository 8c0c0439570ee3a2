import type { Vector2 } from 'three';

import type { Component, Cue } from './cues';
import type { Scene } from './scene';
import { gripAt, touched, type Contact, type Grip } from './swipe';
import { isSameTurn } from './turning';

/** A finger has to move this many pixels before its direction can be told. */
const SLOP = 8;
/** A press this close to the cube, in pieces of a 3x3, was meant for it. */
const NEAR_MISS = 0.2;
/** A drag across the stage's shorter side orbits by this many degrees. */
const ORBIT_DEGREES = 220;
/** A finger that is still this fast when it lets go, in turns a second, completes the turn. */
const FLICK = { speed: 1.2, overMs: 110 };

export interface Touch {
  id: number;
  at: Vector2;
  timeMs: number;
}

interface Sample {
  turns: number;
  timeMs: number;
}

type Gesture =
  | { kind: 'orbit' | 'nearMiss' | 'pinch' | 'spent' }
  | { kind: 'aim'; start: Touch; contact: Contact }
  | { kind: 'swipe'; start: Touch; grip: Grip; samples: Sample[] };

/** Turns fingers and the mouse into cues. */
export class Gestures implements Component {
  readonly #scene: Scene;
  readonly #mayTurn: () => boolean;
  readonly #fingers = new Map<number, Vector2>();
  #gesture: Gesture = { kind: 'spent' };
  /** Swipes that Rust has yet to answer. */
  #unanswered = 0;

  /** While layers may not be turned, a drag on the cube orbits like any other. */
  constructor(scene: Scene, mayTurn: () => boolean) {
    this.#scene = scene;
    this.#mayTurn = mayTurn;
  }

  /** Any other change takes the layer from the finger, but a late answer to the swipe before does not. */
  receive({ kind }: Cue): void {
    if (kind !== 'show' && kind !== 'animate') return;
    const isAnswer = kind === 'animate' && this.#unanswered > 0;
    this.#unanswered = isAnswer ? this.#unanswered - 1 : 0;
    if (this.#gesture.kind !== 'swipe') return;
    if (isAnswer) this.#drag(this.#gesture.grip, this.#gesture.samples.at(-1)?.turns ?? 0);
    else this.#gesture = { kind: 'spent' };
  }

  down(touch: Touch): void {
    this.#fingers.set(touch.id, touch.at);
    this.#letGo(0);
    const isNear = this.#mayTurn() && this.#touched(touch, NEAR_MISS);
    if (this.#fingers.size > 1) this.#gesture = { kind: 'pinch' };
    else this.#gesture = isNear ? this.#aim(touch) : { kind: 'orbit' };
  }

  move(touch: Touch): void {
    const last = this.#fingers.get(touch.id);
    if (!last) return;
    this.#fingers.set(touch.id, touch.at);
    const gesture = this.#gesture;
    if (gesture.kind === 'orbit') this.#orbit(touch.at.clone().sub(last));
    else if (gesture.kind === 'pinch') this.#pinch(touch, last);
    else if (gesture.kind === 'nearMiss') this.#gesture = this.#aim(touch);
    else this.#swipe(touch);
  }

  up(touch: Touch): void {
    if (!this.#fingers.delete(touch.id)) return;
    this.#swipe(touch);
    this.#letGo(this.#gesture.kind === 'swipe' ? landing(this.#gesture.samples) : 0);
  }

  /** The system took a finger away, or all of them. */
  cancel(id?: number): void {
    if (id === undefined) this.#fingers.clear();
    else if (!this.#fingers.delete(id)) return;
    this.#letGo(0);
  }

  #aim(start: Touch): Gesture {
    const contact = this.#touched(start);
    return contact ? { kind: 'aim', start, contact } : { kind: 'nearMiss' };
  }

  #touched({ at }: Touch, margin = 0): Contact | null {
    const { camera, turning } = this.#scene;
    return turning.layout && touched(camera, turning.layout, at, margin);
  }

  #orbit({ x, y }: Vector2): void {
    const { size } = this.#scene.camera;
    const degrees = ORBIT_DEGREES / Math.min(size.x, size.y);
    if (x === 0 && y === 0) return;
    this.#scene.send({
      kind: 'orbit',
      by: { yaw: -x * degrees, pitch: y * degrees },
      eased: false,
    });
  }

  #pinch({ id, at }: Touch, last: Vector2): void {
    const other = [...this.#fingers].find(([otherId]) => otherId !== id)?.[1];
    if (!other || Math.min(other.distanceTo(last), other.distanceTo(at)) < SLOP) return;
    this.#scene.send({ kind: 'zoom', factor: other.distanceTo(at) / other.distanceTo(last) });
  }

  #swipe({ at, timeMs }: Touch): void {
    const { camera, turning } = this.#scene;
    let gesture = this.#gesture;
    if (!turning.layout || (gesture.kind !== 'aim' && gesture.kind !== 'swipe')) return;
    const { start } = gesture;
    const movement = at.clone().sub(start.at);
    if (gesture.kind === 'aim') {
      if (movement.length() < SLOP) return;
      const grip = gripAt(camera, turning.layout, gesture.contact, movement);
      const samples = [{ turns: 0, timeMs: start.timeMs }];
      gesture = this.#gesture = { kind: 'swipe', start, grip, samples };
    }
    const turns = movement.dot(gesture.grip.gearing);
    gesture.samples.push({ turns, timeMs });
    this.#drag(gesture.grip, turns);
  }

  #drag({ layer }: Grip, turns: number): void {
    this.#scene.send({ kind: 'drag', layerTurn: { ...layer, turns } });
  }

  /** Ends the gesture. A layer that is held settles on this many turns. */
  #letGo(turns: number): void {
    const gesture = this.#gesture;
    this.#gesture = { kind: 'spent' };
    if (gesture.kind !== 'swipe') return;
    const layerTurn = { ...gesture.grip.layer, turns };
    const move = this.#scene.turning.layout?.moves.find(({ motion }) =>
      isSameTurn(motion, layerTurn),
    );
    this.#scene.send({ kind: 'release', turns });
    if (!move) return;
    this.#unanswered++;
    const { timeMs } = gesture.samples.at(-1) ?? gesture.start;
    this.#scene.send({ kind: 'move', notation: move.notation, timeMs });
  }
}

/** The whole number of turns that a swipe ends on. */
function landing(samples: Sample[]): number {
  const last = samples.at(-1) ?? { turns: 0, timeMs: 0 };
  const earlier = samples.find(({ timeMs }) => timeMs >= last.timeMs - FLICK.overMs) ?? last;
  const speed = (1000 * (last.turns - earlier.turns)) / Math.max(1, last.timeMs - earlier.timeMs);
  const nearest = Math.round(last.turns);
  if (Math.abs(speed) < FLICK.speed) return nearest;
  if (speed * last.turns < 0) return Math.trunc(last.turns);
  // A flick completes the first quarter, and never overshoots into a second.
  return nearest || Math.sign(speed);
}
