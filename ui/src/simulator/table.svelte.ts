import type { Layout, Layouts, Step } from '../backend';
import { History, type Timeline } from '../components/history.svelte';
import type { Turn } from '../scene/messages';
import type { Scene } from '../scene/scene';
import { nextStep, setUp, undone, type Position } from './position';

/** How fast turns are shown: each at its own speed, unless that would take longer than all may. */
export interface Pace {
  msEach: number;
  withinMs: number;
}

export const BY_HAND: Pace = { msEach: 150, withinMs: 400 };

/** The cube on the table and its past. It keeps the scene in step with them. */
export class Table {
  readonly history: History<Position>;
  /** The next move of a solution, from when it is asked for until the cube changes. */
  hint: Step | null = $state.raw(null);

  readonly #scene: Scene;
  readonly #layouts: Layouts;

  constructor(scene: Scene, layouts: Layouts) {
    this.#scene = scene;
    this.#layouts = layouts;
    this.history = new History(setUp(layouts['3x3'].solved));
    this.#show(null, BY_HAND);
  }

  get position(): Position {
    return this.history.present;
  }

  get layout(): Layout {
    return this.#layouts[this.position.cube.size];
  }

  /** The move that is pointed out. */
  get next(): Step | null {
    return nextStep(this.position) ?? this.hint;
  }

  go(position: Position, pace = BY_HAND): void {
    if (position === this.position) return;
    this.history.push(position);
    this.#show(position.via, pace);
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

  showHint(step: Step | null): void {
    this.hint = step;
    this.#scene.send({ kind: 'point', motion: this.next?.motion ?? null });
  }

  restore(timeline: Timeline<Position>): void {
    this.history.timeline = timeline;
    this.#show(null, BY_HAND);
  }

  #show(turns: Turn[] | null, pace: Pace): void {
    const { layout, position } = this;
    if (turns) this.#scene.send({ kind: 'animate', turns, ...pace });
    else this.#scene.send({ kind: 'show', layout, colours: position.cube.colours });
    this.showHint(null);
  }
}
