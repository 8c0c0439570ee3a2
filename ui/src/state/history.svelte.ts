export const MAX_UNDO_STEPS = 1000;

/** Every value that undo and redo reach, oldest first, and which of them is the present one. */
export interface Timeline<T> {
  states: T[];
  present: number;
}

/** A value whose changes can be undone. Values are never changed in place. */
export class History<T> {
  #past: T[] = $state.raw([]);
  #future: T[] = $state.raw([]);
  #present: T;

  constructor(initial: T) {
    this.#present = $state.raw(initial);
  }

  get present(): T {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get timeline(): Timeline<T> {
    return { states: [...this.#past, this.#present, ...this.#future], present: this.#past.length };
  }

  set timeline({ states, present }: Timeline<T>) {
    this.#past = states.slice(0, present);
    this.#present = states[present] ?? this.#present;
    this.#future = states.slice(present + 1);
  }

  /** Moves on to a new value, as one step. */
  push(value: T): void {
    this.#past = [...this.#past.slice(1 - MAX_UNDO_STEPS), this.#present];
    this.#future = [];
    this.#present = value;
  }

  /** Moves on to a new value, as part of the last step. */
  amend(value: T): void {
    this.#present = value;
  }

  /** Forgets all but so many of the steps that can be undone. */
  keepLast(steps: number): void {
    this.#past = this.#past.slice(Math.max(0, this.#past.length - steps));
  }

  undo(): void {
    const previous = this.#past.at(-1);
    if (previous === undefined) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [this.#present, ...this.#future];
    this.#present = previous;
  }

  redo(): void {
    const [next, ...later] = this.#future;
    if (next === undefined) return;
    this.#past = [...this.#past, this.#present];
    this.#future = later;
    this.#present = next;
  }
}
