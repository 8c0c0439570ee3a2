import { prefersReducedMotion } from 'svelte/motion';

import { backlog } from '../state/backlog';
import { Camera } from './camera';
import type { Component, Cue } from './cues';
import { Turning } from './turning';

/** What a scene needs from the window. */
export interface Host {
  now(): number;
  nextFrame(callback: () => void): void;
  /** Whether the user has asked for reduced motion. */
  isStill(): boolean;
}

const WINDOW: Host = {
  now: () => performance.now(),
  nextFrame: (callback) => backlog.whenClear(() => requestAnimationFrame(() => callback())),
  isStill: () => prefersReducedMotion.current,
};

/** Components that talk by cues. A frame runs only after a cue, or while something moves. */
export class Scene {
  readonly camera = new Camera();
  readonly turning = new Turning((cue) => this.send(cue));

  readonly #host: Host;
  readonly #components = new Set<Component>([this.turning, this.camera]);
  /** The moment that the components have reached, while a frame is due. */
  #reached: number | null = null;
  #hasNews = false;

  constructor(host: Host = WINDOW) {
    this.#host = host;
  }

  /** Returns the way to take the component out again. */
  add(component: Component): () => void {
    this.#components.add(component);
    return () => this.#components.delete(component);
  }

  send(cue: Cue): void {
    for (const component of this.#components) component.receive?.(cue);
    this.#hasNews = true;
    if (this.#reached !== null) return;
    this.#reached = this.#host.now();
    this.#host.nextFrame(() => this.#frame());
  }

  #frame(): void {
    const now = this.#host.now();
    const elapsed = this.#host.isStill() ? Infinity : now - (this.#reached ?? now);
    this.#reached = now;
    this.#hasNews = false;
    let isMoving = false;
    try {
      for (const each of this.#components) isMoving = Boolean(each.advance?.(elapsed)) || isMoving;
      for (const each of this.#components) each.present?.();
    } finally {
      if (isMoving || this.#hasNews) this.#host.nextFrame(() => this.#frame());
      else this.#reached = null;
    }
  }
}
