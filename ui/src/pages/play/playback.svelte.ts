import type { LessonStage } from '../../backend';
import type { Queue } from '../../state/queue';
import { settings } from '../../state/settings.svelte';
import { placeIn } from '../shared/lesson';
import { isSpeaking } from '../shared/voice.svelte';
import type { Cubes, Pace } from './cubes.svelte';
import { atStep, nextStep } from './position';

/** In percent. */
const SPEEDS = [25, 50, 100, 200, 400] as const;

/** At the usual speed, a newcomer has time to find the layer and turn it. */
const STEP_MS = 2000;
const TURN_MS = 560;
/** A move that comes with a new reason gets so many times as long, for reading that. */
const READING = 3;

/** Moving along a solution, by hand or by itself. */
export class Playback {
  isPlaying = $state(false);

  readonly #cubes: Cubes;
  readonly #queue: Queue;
  readonly #onSolved: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #opened: LessonStage | null = $state.raw(null);

  constructor(cubes: Cubes, queue: Queue, onSolved: () => void) {
    this.#cubes = cubes;
    this.#queue = queue;
    this.#onSolved = onSolved;
  }

  get speed(): number {
    return settings.speed / 100;
  }

  /** From one move to the next, while it plays. */
  get seconds(): number {
    return STEP_MS / 1000 / this.speed;
  }

  /** The stage whose goal is shown before its first move. */
  get opening(): LessonStage | null {
    const stage = this.#stageAhead;
    return stage === this.#opened ? null : stage;
  }

  /** Whether a step back would show something else. */
  get canGoBack(): boolean {
    const { route } = this.#cubes.position;
    return Boolean(route && (route.done > 0 || route.half || this.#isJustOpened));
  }

  changeSpeed(): void {
    settings.speed = SPEEDS.find((speed) => speed > settings.speed) ?? SPEEDS[0];
  }

  step(by: 1 | -1): Promise<void> {
    return this.#queue.add(() => {
      this.pause();
      this.#step(by);
    });
  }

  /** All the places of one drag are undone together. */
  seek(done: number, continuesDrag = false): Promise<void> {
    return this.#queue.add(() => {
      this.pause();
      this.#cubes[continuesDrag ? 'goFurther' : 'go'](atStep(this.#cubes.position, done));
    });
  }

  /** At the end of a solution, it starts again. */
  toggle(): Promise<void> {
    return this.#queue.add(() => {
      const { position } = this.#cubes;
      if (this.isPlaying || !position.route) return this.pause();
      this.isPlaying = true;
      if (nextStep(position)) return this.#playOn();
      this.#opened = null;
      this.#cubes.go({ ...atStep(position, 0), via: null });
      this.#wait();
    });
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }

  /** The stage whose first move comes next. */
  get #stageAhead(): LessonStage | null {
    const { lesson, done = 0, half } = this.#cubes.position.route ?? {};
    const stage = placeIn(lesson, done)?.stage;
    return stage?.steps[0]?.from === done && !half ? stage : null;
  }

  get #isJustOpened(): boolean {
    return this.#stageAhead !== null && this.opening === null;
  }

  #playOn(): void {
    if (!this.isPlaying) return;
    // The pause is for making the move, so one that is still being told gets another.
    if (isSpeaking()) return this.#wait();
    this.#step(1);
    if (nextStep(this.#cubes.position)) this.#wait();
    else this.pause();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const { lesson, done = 0 } = this.#cubes.position.route ?? {};
    const ms = STEP_MS * (placeIn(lesson, done)?.step.from === done ? READING : 1);
    this.#timer = setTimeout(() => this.#queue.add(() => this.#playOn()), ms / this.speed);
  }

  #step(by: number): void {
    if (by > 0 ? this.opening : this.#isJustOpened) return void (this.#opened = this.opening);
    const { position } = this.#cubes;
    const msEach = TURN_MS / this.speed;
    const pace: Pace = { msEach, withinMs: Math.min(1.5 * msEach, 1600) };
    const { done = 0, half = null } = position.route ?? {};
    this.#cubes.go(atStep(position, half && by < 0 ? done : done + by), pace);
    // On the way back, a stage's first move comes before its goal.
    if (by < 0) this.#opened = this.opening ?? this.#opened;
    if (this.#cubes.position.cube.solved && !position.cube.solved) this.#onSolved();
  }
}
