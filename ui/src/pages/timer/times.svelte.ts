import { dequal } from 'dequal/lite';

import {
  message,
  refusal,
  type Amendable,
  type Event,
  type Imported,
  type SessionInfo,
  type SolveLine,
  type TimesChange,
  type TimesView,
} from '../../backend';
import { MAX_UNDO_STEPS } from '../../state/history.svelte';
import { puzzles } from '../../state/puzzles';
import { savedText } from '../../state/savedText';
import { settings } from '../../state/settings.svelte';
import type { Services } from '../shared/page';
import { newId } from '../shared/newSolve';
import { chosenFile } from '../shared/files';
import { zoneMinutes } from './importing';

/** A change, its opposite, and the session that is shown with them. */
interface Step {
  session: string;
  redo: TimesChange;
  undo: TimesChange;
}

/** What the fields that a change names are before it. Undoing it sets these alone. */
function fieldsOf<T extends object>(whole: T, change: Partial<T>): Partial<T> {
  return Object.fromEntries(Object.entries(whole).filter(([name]) => name in change)) as Partial<T>;
}

/** The session that is shown, as it is on disk, and the changes that can be undone. */
export class Times {
  view: TimesView | null = $state.raw(null);

  readonly #services: Services;
  #steps: Record<'undo' | 'redo', Step[]> = $state.raw({ undo: [], redo: [] });

  constructor(services: Services) {
    this.#services = services;
  }

  get session(): string {
    return settings.session ?? puzzles.usual;
  }

  get canUndo(): boolean {
    return this.#steps.undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#steps.redo.length > 0;
  }

  show(view: TimesView): void {
    [this.view, settings.session] = [view, view.chosen.session.id];
    this.#services.notices.warn(view.warning);
  }

  async open(session = this.session, page = 0): Promise<void> {
    this.show(await this.#services.backend.times(session, page));
  }

  /** The solve is taken as it is by now, since an earlier change may have come between. */
  async amend(solve: SolveLine, change: Partial<Amendable>): Promise<void> {
    const { id, amendable } = this.current(solve);
    const to = { ...change, ...(change.comment && { comment: savedText(change.comment) }) };
    const before = fieldsOf(amendable, to);
    if (dequal(to, before)) return;
    await this.#make({ kind: 'solve', id, to }, { kind: 'solve', id, to: before });
  }

  current(solve: SolveLine): SolveLine {
    const { latest = null, solves = [] } = this.view ?? {};
    return [latest, ...solves].find((each) => each?.id === solve.id) ?? solve;
  }

  async changeSession(to: Partial<Pick<SessionInfo, 'name' | 'deleted'>>): Promise<void> {
    const session = this.view?.chosen.session;
    if (!session) return;
    const [{ id }, kind] = [session, 'session'] as const;
    await this.#make({ kind, id, to }, { kind, id, to: fieldsOf(session, to) });
  }

  async newSession(name: string, event: Event): Promise<void> {
    const id = newId();
    this.show(
      await this.#services.backend.changeTimes({ kind: 'newSession', id, name, event }, id, 0),
    );
  }

  async travel(way: 'undo' | 'redo'): Promise<void> {
    const [step, back] = [this.#steps[way].at(-1), way === 'undo' ? 'redo' : 'undo'] as const;
    if (!step) return;
    await this.#send(step[way], step.session);
    this.#steps = {
      ...this.#steps,
      [way]: this.#steps[way].slice(0, -1),
      [back]: [...this.#steps[back], step],
    };
    this.#services.notices.flash(message(way === 'undo' ? 'timer-undone' : 'timer-redone'));
  }

  async import(file: File): Promise<Imported> {
    const { backend, timerRules } = this.#services;
    if (file.size > timerRules.mostBytes) throw refusal('times-too-large');
    const imported = await backend.importTimes(await chosenFile(file), zoneMinutes(), this.session);
    this.show(imported.view);
    return imported;
  }

  async #make(redo: TimesChange, undo: TimesChange): Promise<void> {
    const { session } = this;
    await this.#send(redo, session);
    this.#steps = {
      undo: [...this.#steps.undo.slice(1 - MAX_UNDO_STEPS), { session, redo, undo }],
      redo: [],
    };
  }

  async #send(change: TimesChange, session: string): Promise<void> {
    const page = session === this.session ? (this.view?.page ?? 0) : 0;
    this.show(await this.#services.backend.changeTimes(change, session, page));
  }
}
