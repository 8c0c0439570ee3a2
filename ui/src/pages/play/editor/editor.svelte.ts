import { dequal } from 'dequal/lite';

import {
  type Algorithm,
  type AlgorithmPart,
  type AlgorithmReading,
  type Rewrite,
  type SavedEditor,
  type Puzzle,
} from '../../../backend';
import { History } from '../../../state/history.svelte';
import { puzzles } from '../../../state/puzzles';
import { savedText } from '../../../state/savedText';
import type { Services } from '../../shared/page';
import { isSameCube } from '../../shared/stickers';
import { BY_HAND, type Cubes, type Pace } from '../../shared/simulator/cubes.svelte';
import { extended, NO_MOVES, written } from '../../shared/simulator/moveList';
import { setUp, undone, type Position } from '../../shared/simulator/position';
import { continued, movesSince, notationOf, placeOf, wayOf, type Part } from './continuing';

const UNDO_STEPS = 20;
const STEP_MS = 600;
const PLAYING: Pace = { msEach: 400, withinMs: STEP_MS };

/** A set-up and a solution as text. While it is open, the cube is as it would be at the caret. */
export class Editor {
  readonly #blank: Algorithm = { puzzle: puzzles.usual, setUp: '', solution: '' };
  readonly history = new History(this.#blank);
  isOpen = $state(false);
  isPlaying = $state(false);
  reading: AlgorithmReading | null = $state.raw(null);
  /** Which text the caret is in, and where. */
  caret: { part: Part; at: number } = $state.raw({ part: 'solution', at: 0 });
  /** How many of that text's moves have been made. A group has several at one place. */
  done = $state(0);

  readonly #cubes: Cubes;
  readonly #services: Services;
  /** The position that the text was left at. */
  #subject: Position | null = $state.raw(null);
  /** The text that has been read. */
  #read: Algorithm | null = null;
  /** Typing is one step to undo, until something else changes the text. */
  #isTyping = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(cubes: Cubes, services: Services) {
    this.#cubes = cubes;
    this.#services = services;
  }

  get text(): Algorithm {
    return this.history.present;
  }

  /** The moves of the text that the caret is in. */
  get part(): AlgorithmPart | undefined {
    return this.reading?.[this.caret.part];
  }

  get saved(): SavedEditor | undefined {
    const [{ states: texts, present }, { isOpen }] = [this.history.timeline, this];
    if (texts.every((text) => text === this.#blank)) return undefined;
    return { texts, present, isOpen, isCurrent: this.#movesSinceText() !== null };
  }

  async restore({ texts, present, isOpen, isCurrent }: SavedEditor): Promise<void> {
    for (const { puzzle } of texts) await puzzles.load(puzzle);
    this.history.timeline = { states: texts, present };
    if (isOpen) {
      this.#subject = this.#cubes.position;
      await this.open();
    } else if (isCurrent) this.#subject = await this.#lastPositionInText();
  }

  /** The cube's set-up and moves: in the user's own lines, for as long as it has come from those. */
  async algorithm(): Promise<Algorithm> {
    const [{ position }, { text }, subject] = [this.#cubes, this, this.#subject];
    if (this.isOpen || subject === position) return text;
    const { backend } = this.#services;
    const end = position.route?.steps.at(-1)?.after ?? position.cube.colours;
    const added = this.#movesSinceText();
    const own =
      subject && added && (await continued(backend, text, subject.cube.colours, added, end));
    return own ?? backend.algorithmTo(end, position.setUp, written(wayOf(position)));
  }

  /** The caret is where the moves have led to the cube as it is, or else at their end. */
  async open(): Promise<void> {
    const { colours } = this.#cubes.position.cube;
    await this.#replace(await this.algorithm());
    const place = this.reading && placeOf(this.reading, colours);
    this.isOpen = true;
    if (place && (place.part === 'setUp' || place.done < this.done)) {
      this.caret = { ...this.caret, part: place.part };
      this.seek(place.done);
    } else this.#show(BY_HAND);
  }

  /** The cube stays as it is shown. */
  close(): void {
    if (!this.isOpen) return;
    const shown = this.#cubes.position;
    this.pause();
    this.isOpen = false;
    this.#cubes.preview(null);
    if (!isSameCube(shown.cube.colours, this.#cubes.position.cube.colours)) this.#commit(shown);
    else this.#subject = this.#cubes.position;
  }

  /** Takes a pasted algorithm. The cube is as its last move leaves it. */
  async take(text: Algorithm): Promise<void> {
    await this.#replace(text);
    if (!this.isOpen) this.#commit(this.#position());
  }

  type(part: Part, typed: string, at: number): void {
    this.pause();
    const text = { ...this.text, [part]: savedText(typed) };
    if (this.#isTyping) this.history.amend(text);
    else this.#push(text);
    [this.#isTyping, this.caret] = [true, { part, at }];
    this.#services.queue.add(() => this.#update());
  }

  /** Writes a move that has been made on the cube. */
  insert(notation: string): void {
    const { part, at } = this.caret;
    const text = this.text[part];
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    const gap = /\/\/.*$/.test(head) ? '\n' : /[^\s([]$/.test(head) ? ' ' : '';
    const typed = head + gap + notation;
    this.type(part, typed + (/^[^\s)\],:]/.test(tail) ? ' ' : '') + tail, typed.length);
  }

  moveCaret(part: Part, at: number): void {
    if (part === this.caret.part && at === this.caret.at) return;
    this.pause();
    this.caret = { part, at };
    if (this.#read === this.text) this.#followCaret();
  }

  setPuzzle(puzzle: Puzzle): Promise<void> {
    return this.#change(async () => ({ ...this.text, puzzle }));
  }

  rewrite(rewrite: Rewrite): Promise<void> {
    return this.#change(async () => {
      const [{ text }, { part }] = [this, this.caret];
      const changed = await this.#services.backend.rewriteMoves(text[part], text.puzzle, rewrite);
      return { ...text, [part]: changed };
    });
  }

  travel(way: 'undo' | 'redo'): Promise<void> {
    return this.#change(async () => (this.history[way](), this.text));
  }

  step(by: 1 | -1): void {
    this.pause();
    this.seek(this.done + by);
  }

  seek(done: number, pace = BY_HAND): void {
    const { places = [] } = this.part ?? {};
    this.done = Math.max(0, Math.min(places.length, done));
    this.caret = { ...this.caret, at: places[this.done - 1]?.[1] ?? 0 };
    this.#show(pace);
  }

  /** At the end of the moves, it starts again. */
  toggle(): void {
    if (this.isPlaying) return this.pause();
    const isAtEnd = (): boolean => this.done >= (this.part?.steps.length ?? 0);
    const playOn = (): void => {
      this.seek(this.done + 1, PLAYING);
      if (isAtEnd()) this.pause();
      else this.#timer = setTimeout(playOn, STEP_MS);
    };
    if (isAtEnd()) this.seek(0);
    [this.isPlaying, this.#timer] = [true, setTimeout(playOn, STEP_MS / 2)];
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }

  #change(changed: () => Promise<Algorithm>): Promise<void> {
    this.pause();
    return this.#services.queue.add(async () => {
      if (this.isOpen) await this.#replace(await changed(), this.caret.part);
    });
  }

  #push(text: Algorithm): void {
    this.history.push(text);
    this.history.keepLast(UNDO_STEPS);
  }

  async #replace(text: Algorithm, part: Part = 'solution'): Promise<void> {
    await puzzles.load(text.puzzle);
    if (!dequal(text, this.text)) this.#push(text);
    [this.#isTyping, this.#read, this.caret] = [false, null, { part, at: text[part].length }];
    await this.#update();
  }

  async #update(): Promise<void> {
    const { text } = this;
    if (text === this.#read) return;
    const reading = await this.#services.backend.readAlgorithm(text);
    if (text !== this.text) return;
    const { pasted } = reading;
    if (pasted && this.#isTyping) {
      // A scramble alone brings no moves of its own, and the caret follows it.
      const isScramble = text.solution.startsWith(pasted.solution);
      return this.#replace(pasted, isScramble ? 'setUp' : 'solution');
    }
    [this.reading, this.#read] = [reading, text];
    this.#followCaret();
  }

  #followCaret(): void {
    this.done = this.part?.places.filter(([, end]) => end <= this.caret.at).length ?? 0;
    this.#show(BY_HAND);
  }

  #show(pace: Pace): void {
    if (this.isOpen) this.#cubes.preview(this.#position(), pace);
  }

  /** One move from the cube that is shown is animated, and anything else is a jump. */
  #position(): Position {
    const { solved } = puzzles.layout(this.text.puzzle);
    const [steps, shown] = [this.part?.steps ?? [], this.#cubes.position.cube.colours];
    const made = steps.slice(0, this.done);
    const [before, moves] =
      this.caret.part === 'setUp' ? [made, []] : [this.reading?.setUp.steps ?? [], made];
    const [end, last, next] = [moves.at(-1) ?? before.at(-1), made.at(-1), steps[this.done]];
    const cube = end ? { ...solved, colours: end.after, solved: end.solved } : solved;
    const isOnward = last && isSameCube(last.before, shown);
    const isBack = next && isSameCube(next.after, shown);
    return {
      ...setUp(cube, notationOf(before).join(' ') || null),
      moves: extended(NO_MOVES, notationOf(moves)),
      time: null,
      via: isSameCube(cube.colours, shown)
        ? []
        : isOnward
          ? [last]
          : isBack
            ? undone([next])
            : null,
    };
  }

  /** A solve that the text has begun is not timed. */
  #commit(position: Position): void {
    const time = position.moves.length === 0 ? setUp(position.cube).time : null;
    this.#cubes.go({ ...position, time, via: null });
    this.#subject = this.#cubes.position;
  }

  #movesSinceText(): string[] | null {
    return this.#subject && movesSince(this.#subject, this.#cubes.position);
  }

  /** The latest position in the cube's past that the text leads through. */
  async #lastPositionInText(): Promise<Position> {
    const [{ position, history }, { text }] = [this.#cubes, this];
    const reading = await this.#services.backend.readAlgorithm(text);
    const { states, present } = history.timeline;
    const past = states
      .slice(0, present + 1)
      .flatMap(({ positions }) => positions[text.puzzle] ?? []);
    const isInText = (earlier: Position): boolean =>
      placeOf(reading, earlier.cube.colours) !== null && movesSince(earlier, position) !== null;
    return past.reverse().find(isInText) ?? position;
  }
}
