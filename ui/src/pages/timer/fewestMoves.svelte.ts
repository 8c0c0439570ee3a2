import type { FewestMovesAttempt, TimesView, WrittenSolution } from '../../backend';
import { savedText } from '../../state/savedText';
import { settings } from '../../state/settings.svelte';
import type { Services } from '../shared/page';
import { newId } from '../shared/newSolve';

const nowInSeconds = (): number => Math.floor(Date.now() / 1000);

/** An attempt at the fewest moves. It is among the settings, so that its hour goes on through a restart. */
export class FewestMoves {
  /** What the text comes to. */
  reading: WrittenSolution | null = $state.raw(null);
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  get attempt(): FewestMovesAttempt | null {
    return settings.fewestMoves ?? null;
  }

  secondsLeft(): number {
    const hour = this.#services.timerRules.hour / 1000;
    const spent = nowInSeconds() - (this.attempt?.started ?? Infinity);
    return Math.max(0, hour - Math.max(0, spent));
  }

  start(session: string, scramble: string): void {
    settings.fewestMoves ??= {
      id: newId(),
      session,
      scramble,
      started: nowInSeconds(),
      text: '',
      isOnInverse: false,
    };
  }

  change(to: Partial<Pick<FewestMovesAttempt, 'text' | 'isOnInverse'>>): void {
    const { attempt } = this;
    if (attempt && this.secondsLeft() > 0)
      Object.assign(attempt, to, { text: savedText(to.text ?? attempt.text) });
  }

  /** Writes a move at the end, on the side that is being worked on. */
  add(move: string): void {
    const { text = '', isOnInverse } = this.attempt ?? {};
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    const gap = lastLine.includes('//') ? '\n' : /\S$/.test(text) ? ' ' : '';
    if (!isOnInverse) this.change({ text: text + gap + move });
    else if (gap === ' ' && text.endsWith(')'))
      this.change({ text: `${text.slice(0, -1)} ${move})` });
    else this.change({ text: `${text}${gap}(${move})` });
  }

  /** Takes the last move or word away. */
  erase(): void {
    const text = this.attempt?.text.trimEnd() ?? '';
    this.change({ text: text.replace(/\s*(?:\([^\s()]*\)|[^\s()]+(\)?))$/, '$1') });
  }

  async read(): Promise<void> {
    if (!this.attempt) return;
    const { scramble, text, isOnInverse } = this.attempt;
    const reading = await this.#services.backend.readSolution(scramble, text, isOnInverse);
    // While the text cannot be read, the cube stays as it was.
    if (text === this.attempt?.text)
      this.reading = { ...reading, colours: reading.colours ?? this.reading?.colours ?? null };
  }

  /** Ends the attempt once its solve is on disk, and gives its session. */
  async handIn(): Promise<TimesView | null> {
    if (!this.attempt) return null;
    const { id, session, scramble, started: date, text } = this.attempt;
    const view = await this.#services.backend.keepSolve({
      id,
      date,
      scramble,
      timing: { kind: 'written', session, text },
    });
    settings.fewestMoves = this.reading = null;
    return view;
  }
}
