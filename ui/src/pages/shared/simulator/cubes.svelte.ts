import type { Layout, Marks, Puzzle, Step } from '../../../backend';
import type { Turn } from '../../../scene/cues';
import type { Scene } from '../../../scene/scene';
import { History, type Timeline } from '../../../state/history.svelte';
import { puzzles } from '../../../state/puzzles';
import {
  isSameWay,
  nextStep,
  setUp,
  showing,
  undone,
  type Position,
  type Route,
  type Snapshot,
} from './position';
import { Stopwatch } from './stopwatch.svelte';

/** How fast turns are shown: each at its own speed, unless that would take longer than all may. */
export interface Pace {
  msEach: number;
  withinMs: number;
}

/** A place on a way to solved, and how much of its next step has been told. */
export interface Hint {
  route: Route;
  tells: 'piece' | 'why' | 'moves';
}

export const BY_HAND: Pace = { msEach: 150, withinMs: 400 };

/** Each turn holds its stickers, so undo and redo jump over more than these. */
const MOST_TURNS_REPLAYED = 30;
/** The oldest steps are forgotten while the history holds more moves than this. */
const MOST_MOVES_IN_HISTORY = 500_000;

/** The cube of each puzzle, and their past. It keeps the scene and the stopwatch in step with them. */
export class Cubes {
  readonly history: History<Snapshot>;
  readonly stopwatch = new Stopwatch();
  /** From when it is asked for until the cube changes. */
  hint: Hint | null = $state.raw(null);

  readonly #scene: Scene;
  #shownPuzzle: Puzzle | null = null;
  #preview: Position | null = $state.raw(null);
  /** The place on a route at which the user is told how to hold the cube. */
  #orientingAt: Route | null = $state.raw(null);

  constructor(scene: Scene) {
    this.#scene = scene;
    this.history = new History(showing(undefined, setUp(puzzles.layout(puzzles.usual).solved)));
    this.redraw();
  }

  get position(): Position {
    return this.#preview ?? this.history.present.shown;
  }

  get layout(): Layout {
    return puzzles.layout(this.position.cube.puzzle);
  }

  /** Whether the user is being told how to hold the cube, which is a step of its own. */
  get isOrienting(): boolean {
    return this.#orientingAt !== null && this.#orientingAt === this.position.route;
  }

  /** The move that is pointed out. */
  get next(): Step | null {
    if (this.isOrienting) return null;
    return nextStep(this.hint?.tells === 'moves' ? this.hint : this.position) ?? null;
  }

  /** The piece that is picked out. */
  get marks(): Marks | undefined {
    const { route } = this.hint ?? this.position;
    return route?.half || this.isOrienting ? undefined : route?.lesson?.marks[route.done];
  }

  /** Whether the latest step jumped along a solution, or put another in the place of one under way. */
  get hasJumped(): boolean {
    const { states, present } = this.history.timeline;
    const { route, cube } = this.position;
    const before = states[present - 1]?.positions[cube.puzzle]?.route;
    if (!route || !before) return false;
    if (isSameWay(route.steps, before.steps)) return Math.abs(route.done - before.done) > 1;
    return before.done > 0 && before.done < before.steps.length;
  }

  go(position: Position, pace = BY_HAND): void {
    if (position === this.position) return;
    const { via } = position;
    const kept = via && via.length > MOST_TURNS_REPLAYED ? { ...position, via: null } : position;
    this.history.push(showing(this.history.present, kept));
    this.history.keepLast(affordableSteps(this.history.timeline.states));
    this.#show(via, pace);
  }

  /** Shows a position that is no step of the history, or with none the history's own again. */
  preview(position: Position | null, pace = BY_HAND): void {
    this.#preview = position;
    this.#show(position?.via ?? null, pace);
  }

  async setPuzzle(puzzle: Puzzle): Promise<void> {
    const { solved } = await puzzles.load(puzzle);
    const { shown, positions } = this.history.present;
    if (puzzle !== shown.cube.puzzle)
      this.go({ ...(positions[puzzle] ?? setUp(solved)), via: null });
  }

  undo(): void {
    const { via } = this.position;
    if (!this.history.canUndo) return;
    this.history.undo();
    this.#show(via && undone(via), BY_HAND);
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.history.redo();
    this.#show(this.position.via, BY_HAND);
  }

  /** A route that has ended needs no holding. */
  orient(isWanted: boolean): void {
    this.#orientingAt = isWanted && nextStep(this.position) ? this.position.route : null;
    this.showHint(null);
  }

  showHint(hint: Hint | null): void {
    this.hint = hint;
    this.#scene.send({ kind: 'point', motion: this.next?.motion ?? null, marks: this.marks });
  }

  restore(timeline: Timeline<Snapshot>): void {
    this.history.timeline = timeline;
    this.redraw();
  }

  /** Draws the cube as it is, whatever a finger has done to the picture. */
  redraw(): void {
    this.#show(null, BY_HAND);
  }

  #show(turns: Turn[] | null, pace: Pace): void {
    const { cube, time } = this.position;
    const { colours } = cube;
    if (turns) this.#scene.send({ kind: 'animate', turns, colours, ...pace });
    else this.#scene.send({ kind: 'show', layout: this.layout, colours });
    this.showHint(null);
    if (!time?.turns || cube.solved || cube.puzzle !== this.#shownPuzzle) this.stopwatch.pause();
    this.#shownPuzzle = cube.puzzle;
  }
}

/** How many steps lead up to the last of these snapshots within the limit. The latest always does. */
function affordableSteps(snapshots: Snapshot[]): number {
  const totals = snapshots.map(({ positions }) =>
    Object.values(positions).reduce((sum, { moves }) => sum + moves.length, 0),
  );
  let [steps, added, later] = [0, 0, totals.pop() ?? 0];
  for (const total of totals.reverse()) {
    added += Math.max(0, later - total);
    if (steps > 0 && total + added > MOST_MOVES_IN_HISTORY) break;
    [steps, later] = [steps + 1, total];
  }
  return steps;
}
