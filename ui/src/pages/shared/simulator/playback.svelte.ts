import type { LessonStage, StageEnd } from '../../../backend';
import type { Queue } from '../../../state/queue';
import { settings } from '../../../state/settings.svelte';
import { placeIn } from '../lesson';
import { isSpeaking } from '../voice.svelte';
import type { Cubes, Pace } from './cubes.svelte';
import { atStep, nextStep } from './position';

/** In percent. */
export const SPEEDS = [25, 50, 100, 200, 400] as const;

/** At the usual speed, a newcomer has time to find the layer and turn it. */
const STEP_MS = 2000;
const TURN_MS = 560;
/** A move that comes with a new reason gets so many times as long, for reading that. */
const READING = 3;

/** A step between two moves: a lesson's stage begins, or a long solution's has ended. */
type Stop = LessonStage | StageEnd;

/** From one move to the next, at a speed in percent. */
export function secondsAt(speed: number): number {
  return STEP_MS / 10 / speed;
}

/** Moving along a solution, by hand or by itself. */
export class Playback {
  isPlaying = $state(false);

  readonly #cubes: Cubes;
  readonly #queue: Queue;
  readonly #onSolved: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #passed: Stop | null = $state.raw(null);

  constructor(cubes: Cubes, queue: Queue, onSolved: () => void) {
    this.#cubes = cubes;
    this.#queue = queue;
    this.#onSolved = onSolved;
  }

  get speed(): number {
    return settings.speed / 100;
  }

  /** The stage whose goal is shown before its first move. */
  get opening(): LessonStage | null {
    return this.#stop && 'steps' in this.#stop ? this.#stop : null;
  }

  /** The stage that has just ended, while the user compares their cube with its picture. */
  get ending(): StageEnd | null {
    return this.#stop && 'outcome' in this.#stop ? this.#stop : null;
  }

  step(by: 1 | -1): Promise<void> {
    return this.#queue.add(() => {
      this.pause();
      this.#step(by);
    });
  }

  seek(done: number): Promise<void> {
    return this.#queue.add(() => {
      this.pause();
      this.#cubes.orient(false);
      this.#cubes.go(atStep(this.#cubes.position, done));
    });
  }

  /** At the end of a solution, it starts again. */
  toggle(): Promise<void> {
    return this.#queue.add(() => {
      const { position } = this.#cubes;
      if (this.isPlaying || !position.route) return this.pause();
      this.isPlaying = true;
      if (nextStep(position)) return this.#playOn();
      this.#passed = null;
      this.#cubes.go({ ...atStep(position, 0), via: null });
      this.#wait();
    });
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }

  /** The one that lies just before the next move. */
  get #stopHere(): Stop | null {
    const { lesson, steps = [], done = 0, half } = this.#cubes.position.route ?? {};
    if (half || done === steps.length) return null;
    const stage = placeIn(lesson, done)?.stage;
    return stage?.steps[0]?.from === done ? stage : (steps[done - 1]?.ends ?? null);
  }

  /** The one that is shown. */
  get #stop(): Stop | null {
    const stop = this.#stopHere;
    return stop === this.#passed || this.#cubes.isOrienting ? null : stop;
  }

  get #isJustPassed(): boolean {
    return this.#stopHere !== null && this.#stop === null;
  }

  #playOn(): void {
    if (!this.isPlaying) return;
    // The pause is for making the move, so one that is still being told gets another.
    if (isSpeaking()) return this.#wait();
    this.#step(1);
    if (nextStep(this.#cubes.position) && !this.ending) this.#wait();
    else this.pause();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const { lesson, done = 0 } = this.#cubes.position.route ?? {};
    const ms = STEP_MS * (placeIn(lesson, done)?.step.from === done ? READING : 1);
    this.#timer = setTimeout(() => this.#queue.add(() => this.#playOn()), ms / this.speed);
  }

  #step(by: number): void {
    if (this.#cubes.isOrienting) return this.#cubes.orient(by < 0);
    if (by > 0 ? this.#stop : this.#isJustPassed) return void (this.#passed = this.#stop);
    const { position } = this.#cubes;
    const msEach = TURN_MS / this.speed;
    const pace: Pace = { msEach, withinMs: Math.min(1.5 * msEach, 1600) };
    const { done = 0, half = null } = position.route ?? {};
    if (by < 0 && done === 0 && !half) return this.#cubes.orient(true);
    this.#cubes.go(atStep(position, half && by < 0 ? done : done + by), pace);
    // On the way back, a stage's first move comes before its goal.
    if (by < 0) this.#passed = this.#stop ?? this.#passed;
    if (this.#cubes.position.cube.solved && !position.cube.solved) this.#onSolved();
  }
}
