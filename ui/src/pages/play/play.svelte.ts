import {
  message,
  type Colours,
  type CubeSource,
  type PageDocument,
  type Pattern,
  type PlayCube,
  type Saved,
  type Size,
  type Step,
} from '../../backend';
import { Scene } from '../../scene/scene';
import { Screen } from '../../scene/screen.svelte';
import { savedText } from '../../state/savedText';
import { settings } from '../../state/settings.svelte';
import { Field } from '../shared/field.svelte';
import type { Links, Page, Services } from '../shared/page';
import { clipboardText, fromText, offerFaceTurns } from '../shared/pasting';
import { isSameCube } from '../shared/stickers';
import { Cubes } from './cubes.svelte';
import { meaningOf, type Command } from './keys';
import { written } from './moveList';
import { Mover } from './mover';
import { Playback } from './playback.svelte';
import { atStep, movesMade, setUp, withRoute } from './position';
import { fromSaved, toSaved } from './saved';

/** Everything that a user can do on the Play page. */
export class Play implements Page {
  readonly scene: Scene;
  readonly screen: Screen;
  readonly cubes: Cubes;
  readonly playback: Playback;
  readonly field = new Field();
  dialog: 'help' | 'patterns' | 'slip' | null = $state(null);
  isCelebrating = $state(false);

  readonly #services: Services;
  readonly #mover: Mover;
  /** The last solution found. Hints keep to it, or they might lead round in circles. */
  #plan: Step[] = [];

  constructor(services: Services, scene = new Scene()) {
    this.scene = scene;
    this.screen = new Screen(scene, true);
    this.#services = services;
    this.cubes = new Cubes(this.scene, services.layouts);
    const onSolved = (): void => void (this.isCelebrating = true);
    this.playback = new Playback(this.cubes, services.queue, onSolved);
    this.#mover = new Mover(this.cubes, services, { onStart: () => this.#interrupt(), onSolved });
    this.scene.add({ receive: (cue) => cue.kind === 'move' && this.#mover.ask(cue) });
    this.scene.send({ kind: 'hiddenFaces', shown: settings.showsHiddenFaces });
  }

  get cube(): PlayCube {
    return this.cubes.position.cube;
  }

  get colours(): Colours {
    return this.cube.colours;
  }

  get document(): PageDocument {
    const { states, present } = this.cubes.history.timeline;
    return {
      name: 'play',
      data: { ...toSaved(states), present, text: savedText(this.field.text) },
    };
  }

  async restore({ play }: Saved): Promise<void> {
    if (!play) return;
    const { backend, layouts } = this.#services;
    this.cubes.restore({ states: await fromSaved(play, layouts, backend), present: play.present });
    this.field.text = play.text;
  }

  take(colours: Colours): Promise<void> {
    return this.#act(async () => {
      await this.#load({ kind: 'stickers', colours, scramble: null });
      this.scene.send({ kind: 'home' });
    });
  }

  takeSolution(steps: Step[], done: number): Promise<void> {
    const source = { kind: 'stickers', colours: steps[0]?.before ?? [], scramble: null } as const;
    return this.#act(async () => {
      const { cube } = await this.#services.backend.setUp(source);
      this.cubes.go({ ...atStep(withRoute(setUp(cube), steps), done), via: null });
      this.scene.send({ kind: 'home' });
    });
  }

  openInSolve(links: Links): Promise<void> {
    return this.#act(() => void links.open('solve').take?.(this.colours));
  }

  setSize(size: Size): Promise<void> {
    return this.#act(() => this.cubes.setSize(size));
  }

  reset(): Promise<void> {
    return this.#act(() => this.cubes.go(setUp(this.cubes.layout.solved)));
  }

  scramble(): Promise<void> {
    return this.#act(() => this.#load({ kind: 'random', size: this.cube.size, rule: null }));
  }

  patterns(): Promise<Pattern[]> {
    return this.#services.backend.patterns(this.cube.size);
  }

  showPattern({ colours, notation }: Pattern): Promise<void> {
    this.dialog = null;
    return this.#act(() => this.#load({ kind: 'stickers', colours, scramble: notation }));
  }

  paste(): Promise<void> {
    return this.#act(async () =>
      this.#load(fromText(await clipboardText(this.#services.backend), this.cube.size)),
    );
  }

  /** Makes the moves that are in the text field, as one step. */
  applyText(timeMs: number): Promise<void> {
    const { text } = this.field;
    return this.#act(() => this.field.submit(text, () => this.#makeTyped(text, timeMs)));
  }

  undo(): Promise<void> {
    return this.#act(() => this.cubes.undo());
  }

  redo(): Promise<void> {
    return this.#act(() => this.cubes.redo());
  }

  hint(): Promise<void> {
    return this.#withSolution(([first]) => this.cubes.showHint(first ?? null));
  }

  /** Makes the move that is hinted at, unless the cube has changed since. */
  takeHint(timeMs: number): Promise<void> {
    const { hint } = this.cubes;
    return this.#act(async () => {
      if (hint && hint === this.cubes.hint)
        await this.#mover.make([{ notation: hint.notation, timeMs }]);
    });
  }

  solve(): Promise<void> {
    return this.#withSolution((steps) => {
      this.cubes.go(withRoute(this.cubes.position, steps));
      this.scene.send({ kind: 'home' });
    });
  }

  /** Leaves the solution or the hint, with the cube as it is. */
  stopGuiding(): Promise<void> {
    const { cubes } = this;
    return this.#act(() =>
      cubes.position.route ? cubes.go(withRoute(cubes.position, null)) : cubes.showHint(null),
    );
  }

  toggleHiddenFaces(): void {
    settings.showsHiddenFaces = !settings.showsHiddenFaces;
    this.scene.send({ kind: 'hiddenFaces', shown: settings.showsHiddenFaces });
  }

  copyMoves(): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      const moves = movesMade(this.cubes.position);
      if (moves.length === 0) return notices.flash(message('play-nothing-to-copy'));
      await backend.writeClipboard(written(moves));
      notices.flash(message('play-copied'));
    });
  }

  copyCube(): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      await backend.writeClipboard(await backend.writePlayCube(this.cube));
      notices.flash(message('notice-stickers-copied'));
    });
  }

  handleKey(event: KeyboardEvent): boolean {
    const meaning = meaningOf(event, this.scene.camera.finalView);
    const commands: Record<Command, () => unknown> = {
      next: () => this.playback.step(1),
      back: () => this.playback.step(-1),
      play: () => this.playback.toggle(),
      solve: () => this.solve(),
      hint: () => this.hint(),
      escape: () => this.stopGuiding(),
      hiddenFaces: () => this.toggleHiddenFaces(),
      help: () => (this.dialog = 'help'),
    };
    if (typeof meaning === 'string') commands[meaning]();
    else if (meaning) this.scene.send(meaning);
    return meaning !== null;
  }

  leave(): void {
    this.playback.pause();
    this.isCelebrating = false;
  }

  #act(action: () => void | Promise<void>): Promise<void> {
    return this.#services.queue.add(() => {
      this.#interrupt();
      return action();
    });
  }

  #interrupt(): void {
    this.playback.pause();
    this.#services.notices.dismiss();
  }

  async #makeTyped(text: string, timeMs: number): Promise<void> {
    const { cubes, field } = this;
    const played = await this.#mover.makeTyped(text, timeMs);
    const after = cubes.position;
    offerFaceTurns(this.#services.notices, played.faceTurns, (faceTurns) => {
      if (field.text === text) field.text = faceTurns;
      this.#act(async () => {
        if (cubes.position !== after) return;
        cubes.undo();
        cubes.redraw();
        await this.#mover.makeTyped(faceTurns, timeMs);
      });
    });
  }

  async #load(source: CubeSource): Promise<void> {
    const { backend, notices } = this.#services;
    const { cube, scramble, faceTurns } = await backend.setUp(source);
    this.cubes.go(setUp(cube, scramble));
    offerFaceTurns(notices, faceTurns, (text) =>
      this.#act(() => this.#load(fromText(text, this.cube.size))),
    );
  }

  #withSolution(use: (steps: Step[]) => void): Promise<void> {
    const { backend, notices } = this.#services;
    return this.#act(async () => {
      if (this.cube.solved) return notices.flash(message('play-already-solved'));
      if (this.cubes.position.route) return;
      const here = this.#plan.findIndex(({ before }) => isSameCube(before, this.cube.colours));
      if (here < 0) this.#plan = (await backend.solveNow(this.cube.colours)).steps;
      use(this.#plan.slice(Math.max(0, here)));
    });
  }
}
