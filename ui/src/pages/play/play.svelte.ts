import {
  message,
  refusal,
  type Algorithm,
  type Attempt,
  type Colours,
  type Course,
  type CubeSource,
  type Ability,
  type Lesson,
  type PageDocument,
  type Pasteboard,
  type Pattern,
  type PlayCube,
  type Saved,
  type Puzzle,
  type Step,
} from '../../backend';
import type { Scene } from '../../scene/scene';
import { puzzles } from '../../state/puzzles';
import { savedText } from '../../state/savedText';
import { Field } from '../shared/field.svelte';
import { choose, chosenCourse, inStages } from '../shared/lesson';
import type { Links, Page, Services } from '../shared/page';
import { clipboardText, fromText, offerFaceTurns } from '../shared/pasting';
import { isSameCube } from '../shared/stickers';
import { Coach, movesOf } from './coach';
import { BY_HAND } from '../shared/simulator/cubes.svelte';
import { depthsOf } from '../shared/simulator/depth';
import { Editor } from './editor/editor.svelte';
import { Simulator } from '../shared/simulator/simulator.svelte';
import { written } from '../shared/simulator/moveList';
import { ALGORITHM, Mover, type Request } from './mover';
import { movesMade, setUp, stepsMade, withRoute } from '../shared/simulator/position';
import { Practice } from './practice';
import { fromSaved, toSaved } from './saved';
import { Scoring } from './scoring.svelte';

/** Everything that a user can do on the Play page. */
export class Play extends Simulator implements Page {
  readonly editor: Editor;
  readonly practice: Practice;
  readonly scoring: Scoring;
  readonly field = new Field();
  /** Its own dialogs, beside those of every simulator. */
  sheet: 'more' | 'patterns' | null = $state(null);

  #chosenDepth = $state(1);
  readonly #mover: Mover;
  readonly #coach: Coach;

  constructor(services: Services, scene?: Scene) {
    super(services, scene);
    this.editor = new Editor(this.cubes, services);
    const onSolved = (): void => void (this.isCelebrating = true);
    this.scoring = new Scoring(this.cubes);
    this.practice = new Practice(this.cubes, this.scoring, services.backend);
    this.#coach = new Coach(this.cubes, services);
    this.#mover = new Mover(this.cubes, this.scoring, services, {
      onStart: () => this.interrupt(),
      onMove: (last, hint) => this.#coach.follow(last, hint),
      onDrillFinished: () => this.practice.noteFinish(),
      onSolved,
    });
    this.scene.add({ receive: (cue) => cue.kind === 'move' && this.#move(cue) });
  }

  get cube(): PlayCube {
    return this.cubes.position.cube;
  }

  get colours(): Colours {
    return this.cube.colours;
  }

  /** The layer that the keys and the pad turn, counted from a face. */
  get depth(): number {
    return Math.min(this.#chosenDepth, depthsOf(this.cubes.layout).length);
  }

  set depth(depth: number) {
    this.#chosenDepth = Math.max(1, depth);
  }

  can(ability: Ability): boolean {
    return puzzles.can(this.cube.puzzle, ability);
  }

  get document(): PageDocument {
    const { states, present } = this.cubes.history.timeline;
    return {
      name: 'play',
      data: {
        ...toSaved(states),
        ...this.scoring.saved,
        present,
        text: savedText(this.field.text),
        editor: this.editor.saved,
      },
    };
  }

  /** Back leaves the editor or the solution. */
  get backSteps(): (() => void)[] {
    return this.editor.isOpen || this.cubes.position.route ? [() => this.stopGuiding()] : [];
  }

  async restore({ play }: Saved): Promise<void> {
    if (!play) return;
    const { backend } = this.services;
    this.cubes.restore({ states: await fromSaved(play, backend), present: play.present });
    this.scoring.restore(play);
    this.field.text = play.text;
    if (play.editor) await this.editor.restore(play.editor);
  }

  algorithm(): Promise<Algorithm> {
    return this.editor.algorithm();
  }

  openEditor(): Promise<void> {
    return this.act(() => this.editor.open());
  }

  take(colours: Colours): Promise<void> {
    return this.act(async () => {
      const isHelped = this.scoring.isHelped && isSameCube(colours, this.colours);
      await this.#load({ kind: 'stickers', colours, scramble: null });
      if (isHelped) this.scoring.noteHelp();
      this.scene.send({ kind: 'home' });
    });
  }

  /** Solve shows the solution, which is help. */
  openInSolve(links: Links): Promise<void> {
    return this.act(() => {
      if (!this.cube.solved) this.#noteHelp();
      this.solvePage(links).take?.(this.colours);
    });
  }

  /** The way that hints take. It ends a drill, which has its own. */
  chooseWay(course: Course | null): Promise<void> {
    choose(course);
    return this.act(() => {
      this.practice.stop();
      this.cubes.showHint(null);
    });
  }

  /** A lesson on a fresh scramble. */
  teach(): Promise<void> {
    this.chooseWay(chosenCourse());
    this.scramble();
    return this.solve();
  }

  /** After a drill, it is another cube for the same drill. */
  override takeAnother(links: Links): void {
    const { drill } = this.cubes.position;
    if (drill) this.startDrill(drill);
    else super.takeAnother(links);
  }

  startDrill(drill: Omit<Attempt, 'isFinished'>): Promise<void> {
    return this.act(() => this.practice.start(drill));
  }

  stopDrill(): Promise<void> {
    return this.act(() => this.practice.stop());
  }

  setPuzzle(puzzle: Puzzle): Promise<void> {
    return this.act(() => this.cubes.setPuzzle(puzzle));
  }

  reset(): Promise<void> {
    return this.act(() => this.cubes.go(setUp(this.cubes.layout.solved)));
  }

  scramble(): Promise<void> {
    return this.act(() => this.#load({ kind: 'random', puzzle: this.cube.puzzle, rule: null }));
  }

  patterns(): Promise<Pattern[]> {
    return this.services.backend.patterns(this.cube.puzzle);
  }

  showPattern(pattern: Pattern, links: Links): Promise<void> {
    this.sheet = null;
    return this.act(async () => {
      await this.#load({ kind: 'stickers', colours: pattern.colours, scramble: pattern.notation });
      if (!this.can('aim')) return;
      const take = (): void => void links.open('solve').aimAt?.(pattern);
      this.services.notices.tell(message('goal-offer'), { label: message('goal-follow'), take });
    });
  }

  /** A link or a shared text keeps its set-up, its moves and its comments. */
  paste(from: Pasteboard = this.services.backend): Promise<void> {
    const { backend, queue } = this.services;
    return queue.add(async () => {
      const [text, { puzzle }] = [await clipboardText(from), this.cube];
      const algorithm = await backend.pastedAlgorithm(text, puzzle);
      this.interrupt(algorithm !== null);
      await (algorithm ? this.#takeAlgorithm(algorithm) : this.#load(fromText(text, puzzle)));
    });
  }

  /** Makes the moves that are in the text field, as one step. */
  applyText(timeMs: number): Promise<void> {
    const { text } = this.field;
    return this.act(() => this.field.submit(text, () => this.#makeTyped(text, timeMs)));
  }

  undo(): Promise<void> {
    return this.editor.isOpen ? this.editor.travel('undo') : this.act(() => this.cubes.undo());
  }

  redo(): Promise<void> {
    return this.editor.isOpen ? this.editor.travel('redo') : this.act(() => this.cubes.redo());
  }

  hint(): Promise<void> {
    return this.#help(() => this.#coach.hint());
  }

  /** Makes the moves that are hinted at, unless the cube has changed since. */
  takeHint(timeMs: number): Promise<void> {
    const { hint } = this.cubes;
    return this.act(async () => {
      if (!hint || hint !== this.cubes.hint) return;
      const requests = movesOf(hint).map(({ notation }) => ({ notation, timeMs }));
      await this.#mover.make(requests, requests.length > 1 ? ALGORITHM : BY_HAND);
    });
  }

  solve(): Promise<void> {
    return this.#help(async () => {
      const { steps, lesson } = await this.#coach.directions();
      this.cubes.go(withRoute(this.cubes.position, steps, lesson));
      this.scene.send({ kind: 'home' });
    });
  }

  /** Leaves the editor, the solution or the hint, with the cube as it is. */
  stopGuiding(): Promise<void> {
    const { cubes } = this;
    if (this.editor.isOpen) return this.act(() => {});
    return this.act(() =>
      cubes.position.route ? cubes.go(withRoute(cubes.position, null)) : cubes.showHint(null),
    );
  }

  copyMoves(): Promise<void> {
    const { backend, notices, queue } = this.services;
    return queue.add(async () => {
      const { position } = this.cubes;
      const { route, moves } = position;
      const made = route ? stepsMade(route).map((step) => step.notation) : [];
      const lines = route?.lesson
        ? [written(moves), ...inStages(route.lesson, made)]
        : [written(movesMade(position))];
      const text = lines.join('\n').trim();
      if (!text) return notices.flash(message('play-nothing-to-copy'));
      await backend.writeClipboard(text);
      notices.flash(message('play-copied'));
    });
  }

  copyCube(): Promise<void> {
    const { backend, notices, queue } = this.services;
    return queue.add(async () => {
      await backend.writeClipboard(await backend.writePlayCube(this.cube));
      notices.flash(message('notice-stickers-copied'));
    });
  }

  handleKey(event: KeyboardEvent): boolean {
    const player = this.editor.isOpen ? this.editor : this.playback;
    const commands = {
      next: () => player.step(1),
      back: () => player.step(-1),
      play: () => player.toggle(),
      solve: () => this.solve(),
      hint: () => this.hint(),
      deeper: () => this.#changeDepth(1),
      shallower: () => this.#changeDepth(-1),
    };
    return this.takeKey(event, commands, this.depth);
  }

  override leave(): void {
    super.leave();
    this.#coach.forgetLesson();
    this.editor.pause();
  }

  protected override interrupt(keepsEditor = false): void {
    super.interrupt();
    if (!keepsEditor) this.editor.close();
  }

  protected override async follow(
    steps: Step[],
    done: number,
    lesson: Lesson | null,
  ): Promise<void> {
    await super.follow(steps, done, lesson);
    this.scoring.noteHelp();
  }

  #changeDepth(by: 1 | -1): void {
    if (depthsOf(this.cubes.layout).length <= 1) return;
    this.depth += by;
    this.services.notices.flash(message('play-layer-chosen', { layer: this.depth }));
  }

  #move(request: Request): void {
    if (this.editor.isOpen) this.editor.insert(request.notation);
    else this.#mover.ask(request);
  }

  async #takeAlgorithm(algorithm: Algorithm): Promise<void> {
    await this.editor.take(algorithm);
    const take = (): void => void this.openEditor();
    if (algorithm.solution && !this.editor.isOpen)
      this.services.notices.tell(message('editor-offer'), { label: message('editor-open'), take });
  }

  /** A link or a shared text that has a set-up or comments is taken as if it were pasted. */
  async #makeTyped(text: string, timeMs: number): Promise<void> {
    const { cubes, field } = this;
    const shared = await this.services.backend.pastedAlgorithm(text, this.cube.puzzle);
    if (shared?.setUp || shared?.solution.includes('//')) return this.#takeAlgorithm(shared);
    const played = await this.#mover.makeTyped(text, timeMs);
    const after = cubes.position;
    offerFaceTurns(this.services.notices, played.faceTurns, (faceTurns) => {
      if (field.text === text) field.text = faceTurns;
      this.act(async () => {
        if (cubes.position !== after) return;
        cubes.undo();
        cubes.redraw();
        await this.#mover.makeTyped(faceTurns, timeMs);
      });
    });
  }

  async #load(source: CubeSource): Promise<void> {
    const { backend, notices } = this.services;
    const { cube, scramble, faceTurns } = await backend.setUp(source);
    await puzzles.load(cube.puzzle);
    this.cubes.go(setUp(cube, scramble));
    offerFaceTurns(notices, faceTurns, (text) =>
      this.act(() => this.#load(fromText(text, this.cube.puzzle))),
    );
  }

  #noteHelp(): void {
    this.scoring.noteHelp();
    this.practice.noteHelp();
  }

  #help(give: () => Promise<void>): Promise<void> {
    return this.act(async () => {
      if (this.cube.solved) return this.services.notices.flash(message('play-already-solved'));
      if (this.cubes.position.route) return;
      if (!this.can('solve'))
        throw refusal('error-unable', { puzzle: this.cube.puzzle, ability: 'Solve' });
      this.#noteHelp();
      await give();
    });
  }
}
