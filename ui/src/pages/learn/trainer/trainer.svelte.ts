import {
  message,
  type CaseTime,
  type Change,
  type DrawnCase,
  type Family,
  type TrainerCase,
} from '../../../backend';
import { Field } from '../../shared/field.svelte';
import { chosenCourse } from '../../shared/lesson';
import { now } from '../../shared/newSolve';
import type { Services } from '../../shared/page';
import { Clock } from '../../shared/timing/clock.svelte';

/** A try that has just ended. */
export interface Try {
  code: string;
  time: CaseTime;
}

/** Times the chosen cases on a real cube, or asks for their names. Rust chooses each one. */
export class Trainer {
  cases: TrainerCase[] = $state.raw([]);
  family: Family = $state('pll');
  drill: 'time' | 'look' | null = $state(null);
  /** The case that is asked for. A timed one comes with its scramble. */
  asked: (DrawnCase & { scramble?: string; shownMs: number }) | null = $state.raw(null);
  last: Try | null = $state.raw(null);
  readonly field = new Field();
  readonly clock = new Clock({ inspects: () => false, onSolve: (ms) => this.#finish(ms) });
  readonly services: Services;

  readonly #page: { keep(change: Change): void };
  #opened: string | null = $state(null);

  constructor(page: { keep(change: Change): void }, services: Services) {
    [this.#page, this.services] = [page, services];
  }

  /** The case whose times and algorithm are shown. */
  get opened(): TrainerCase | undefined {
    return this.named(this.#opened);
  }

  named(code: string | null | undefined): TrainerCase | undefined {
    return this.cases.find((it) => it.code === code);
  }

  async refresh(): Promise<void> {
    this.cases = await this.services.backend.trainerCases(chosenCourse());
  }

  openCase(code: string | null): void {
    [this.#opened, this.field.text] = [code, ''];
  }

  /** It shows at once, so that a second tap undoes the first. */
  choose(cases: TrainerCase[], isChosen: boolean): void {
    this.cases = this.cases.map((it) => (cases.includes(it) ? { ...it, isChosen } : it));
    this.#page.keep({ choose: [cases.map(({ code }) => code), isChosen] });
  }

  /** Takes the moves in the field for a case, or says what they do instead. */
  useAlgorithm(code: string): Promise<void> {
    const [{ backend, queue }, { text }] = [this.services, this.field];
    return queue.add(() =>
      this.field.submit(text, async () => {
        this.#page.keep({ algorithm: [code, await backend.checkAlgorithm(code, text)] });
        this.field.text = '';
      }),
    );
  }

  /** The user's moves go back into the field, so that a stray tap loses nothing. */
  useUsual({ code, algorithm }: TrainerCase): void {
    this.field.text = algorithm;
    this.#page.keep({ algorithm: [code, ''] });
  }

  start(drill: 'time' | 'look'): Promise<void> {
    return this.services.queue.add(async () => {
      await this.services.learnerLog.flush();
      this.services.notices.dismiss();
      this.last = null;
      await this.#draw(drill);
      const isEmpty = !this.cases.some(({ isChosen }) => isChosen);
      if (this.asked) this.drill = drill;
      else
        this.services.notices.tell(
          message(isEmpty ? 'trainer-choose-first' : 'trainer-choose-last-layer'),
        );
    });
  }

  stop(): void {
    this.clock.end(performance.now());
    [this.drill, this.asked] = [null, null];
  }

  /** After a wrong name, the case stays until the user goes on. */
  answer(code: string): void {
    const { asked } = this;
    if (!asked) return;
    const time: CaseTime = [
      now(),
      Math.round(performance.now() - asked.shownMs),
      code !== asked.code,
    ];
    this.last = { code: asked.code, time };
    this.#page.keep({ look: [asked.code, time] });
    if (code === asked.code) this.next();
    else this.asked = { ...asked, offered: [] };
  }

  next(): void {
    const { drill, asked } = this;
    this.asked = null;
    if (drill && asked) this.services.queue.add(() => this.#draw(drill));
  }

  toggleFailed({ code, time: [date, milliseconds, hasFailed] }: Try): void {
    this.#keepTime({ code, time: [date, milliseconds, !hasFailed] });
  }

  delete(deleted: Try): void {
    this.last = null;
    this.#page.keep({ delete: [deleted.code, deleted.time] });
    const offer = { label: message('control-undo'), take: () => this.#keepTime(deleted) };
    this.services.notices.tell(message('trainer-deleted'), offer);
  }

  handleKey(event: KeyboardEvent): boolean {
    if (this.drill === 'time') return this.clock.takeKey(event);
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    const code = this.asked?.offered[Number(event.key) - 1];
    if (code) this.answer(code);
    else if (event.key === ' ' && this.asked?.offered.length === 0) this.next();
    else return false;
    return true;
  }

  #finish(milliseconds: number): void {
    if (!this.asked) return;
    this.#keepTime({ code: this.asked.code, time: [now(), milliseconds, false] });
    this.next();
  }

  #keepTime(last: Try): void {
    this.last = last;
    this.services.notices.dismiss();
    this.#page.keep({ time: [last.code, last.time] });
  }

  async #draw(drill: 'time' | 'look'): Promise<void> {
    const { backend } = this.services;
    const drawn = await backend.drawCase(chosenCourse(), drill === 'look', this.last?.code ?? null);
    const scramble =
      drawn && drill === 'time' ? await backend.caseScramble(drawn.colours) : undefined;
    this.asked = drawn && { ...drawn, scramble, shownMs: performance.now() };
    if (!drawn) this.drill = null;
  }
}
