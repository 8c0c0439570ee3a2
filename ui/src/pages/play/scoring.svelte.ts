import type { PlayPage } from '../../backend';
import type { Cubes } from '../shared/simulator/cubes.svelte';
import type { Position } from '../shared/simulator/position';

type SavedScoring = Pick<PlayPage, 'helped' | 'counted'>;

/**
 * A cube counts once, as a time or towards a drill, and only if it had no help. This is kept beside
 * the history, so that an undo does not make a cube fresh.
 */
export class Scoring {
  readonly #cubes: Cubes;
  #helped: string[] = $state.raw([]);
  #counted: string[] = $state.raw([]);

  constructor(cubes: Cubes) {
    this.#cubes = cubes;
  }

  get isHelped(): boolean {
    return this.#helped.includes(this.#cubes.position.setUpId);
  }

  get saved(): SavedScoring {
    return { helped: this.#helped, counted: this.#counted };
  }

  restore({ helped = [], counted = [] }: SavedScoring): void {
    [this.#helped, this.#counted] = [helped, counted];
  }

  noteHelp(): void {
    if (this.#isFresh) this.#helped = this.#withPresent(this.#helped);
  }

  /** Counts the cube that is shown, if it still may count. Returns whether it did. */
  count(): boolean {
    if (!this.#isFresh) return false;
    this.#counted = this.#withPresent(this.#counted);
    return true;
  }

  get #isFresh(): boolean {
    return !this.isHelped && !this.#counted.includes(this.#cubes.position.setUpId);
  }

  /** Cubes that undo no longer reaches are forgotten. */
  #withPresent(ids: string[]): string[] {
    const { history, position } = this.#cubes;
    const reachable = history.timeline.states
      .flatMap(({ positions }): Position[] => Object.values(positions))
      .map(({ setUpId }) => setUpId);
    return [...ids.filter((id) => reachable.includes(id)), position.setUpId];
  }
}
