// A scene without a window, for tests.

import type { Puzzle } from '../backend';
import type { Cue } from '../scene/cues';
import { Scene } from '../scene/scene';
import { layoutOf } from './facts';

const FRAME_MS = 16;

export class TestScene {
  readonly scene: Scene;
  readonly cues: Cue[] = [];
  nowMs = 0;
  frames = 0;
  #due: (() => void) | null = null;

  constructor(puzzle: Puzzle = '3x3', isStill = false) {
    const layout = layoutOf(puzzle);
    this.scene = new Scene({
      now: () => this.nowMs,
      nextFrame: (callback) => (this.#due = callback),
      isStill: () => isStill,
    });
    this.scene.send({ kind: 'resize', width: 800, height: 600 });
    this.scene.send({ kind: 'show', layout, colours: layout.solved.colours });
    this.scene.add({ receive: (cue) => this.cues.push(cue) });
  }

  /** The moves that have been asked for since this was last called. */
  takeMoves(): string[] {
    return this.cues.splice(0).flatMap((each) => (each.kind === 'move' ? [each.notation] : []));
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
