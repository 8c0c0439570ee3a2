// A scene without a window, for tests.

import type { Layout, Size } from '../backend';
import fixture from '../backend/geometry.fixture.json';
import type { Message } from './messages';
import { Scene } from './scene';

/** For each size: Rust's layout, and for each move the position that each sticker comes from. */
export const GEOMETRY = fixture as unknown as Record<
  Size,
  { layout: Layout; sources: Record<string, number[]> }
>;

const FRAME_MS = 16;

export class TestScene {
  readonly scene: Scene;
  readonly messages: Message[] = [];
  nowMs = 0;
  frames = 0;
  #due: (() => void) | null = null;

  constructor(size: Size = '3x3', isStill = false) {
    const { layout } = GEOMETRY[size];
    this.scene = new Scene({
      now: () => this.nowMs,
      nextFrame: (callback) => (this.#due = callback),
      isStill: () => isStill,
    });
    this.scene.send({ kind: 'resize', width: 800, height: 600 });
    this.scene.send({ kind: 'show', layout, colours: layout.solved.colours });
    this.scene.add({ receive: (message) => this.messages.push(message) });
  }

  /** The moves that have been asked for since this was last called. */
  takeMoves(): string[] {
    return this.messages.splice(0).flatMap((each) => (each.kind === 'move' ? [each.notation] : []));
  }

  wait(ms: number): void {
    const end = this.nowMs + ms;
    while (this.nowMs < end) {
      this.nowMs = Math.min(end, this.nowMs + FRAME_MS);
      const due = this.#due;
      this.#due = null;
      if (due) this.frames++;
      due?.();
    }
  }
}
