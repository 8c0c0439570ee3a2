import type { Attempt, Backend, Course, Drill, Puzzle } from '../../backend';
import { isLearnt, setStreak, streakOf } from '../shared/streaks';
import type { Cubes } from '../shared/simulator/cubes.svelte';
import { setUp } from '../shared/simulator/position';
import type { Scoring } from './scoring.svelte';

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
