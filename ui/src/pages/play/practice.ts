import type { Attempt, Backend, Course, Drill, Puzzle } from '../../backend';
import { settings } from '../../state/settings.svelte';
import type { Cubes } from './cubes.svelte';
import { setUp } from './position';
import type { Scoring } from './scoring.svelte';

/** A drill is learnt once it has been finished so often in a row without help. */
export const STREAK_TO_LEARN = 3;

export function streakOf(code: string): number {
  return settings.streaks?.[code] ?? 0;
}

export function isLearnt(code: string): boolean {
  return streakOf(code) >= STREAK_TO_LEARN;
}

export function setStreak(code: string, streak: number): void {
  settings.streaks = { ...settings.streaks, [code]: Math.min(streak, STREAK_TO_LEARN) };
}

/** Drills, and what has been learnt in them. */
export class Practice {
  readonly #cubes: Cubes;
  readonly #backend: Backend;
  readonly #scoring: Scoring;

  constructor(cubes: Cubes, scoring: Scoring, backend: Backend) {
    this.#scoring = scoring;
    this.#cubes = cubes;
    this.#backend = backend;
  }

  drills(puzzle: Puzzle, course: Course): Promise<Drill[]> {
    return this.#backend.drills(puzzle, course);
  }

  /** Sets up a fresh cube. */
  async start({ code, course, stagesAfter }: Omit<Attempt, 'isFinished'>): Promise<void> {
    const { puzzle } = this.#cubes.position.cube;
    const { cube, scramble } = await this.#backend.setUpDrill(puzzle, course, code);
    const drill = { code, course, stagesAfter, isFinished: false };
    this.#cubes.go({ ...setUp(cube, scramble), drill });
  }

  /** What is left of a drill's cube is no whole solve, so it is not timed. */
  stop(): void {
    const { position } = this.#cubes;
    if (position.drill) this.#cubes.go({ ...position, drill: undefined, time: null, via: [] });
  }

  /** Help ends a streak, but takes away nothing that has been learnt. */
  noteHelp(): void {
    const { drill } = this.#cubes.position;
    if (drill && !drill.isFinished && !isLearnt(drill.code)) setStreak(drill.code, 0);
  }

  noteFinish(): void {
    const { drill } = this.#cubes.position;
    if (drill && this.#scoring.count()) setStreak(drill.code, streakOf(drill.code) + 1);
  }
}
