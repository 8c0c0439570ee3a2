import type { Colours, Pattern, PlayCube, PlayPage, Size, Step } from '../backend';
import { clipboardText } from '../components/clipboard';
import { ownScheme } from '../components/colours.svelte';
import { offerFaceTurns } from '../components/faceTurns';
import type { Links, Page, Services } from '../components/page';
import { savedText } from '../components/savedText';
import { settings } from '../components/settings.svelte';
import { Scene } from '../scene/scene';
import { Screen } from '../scene/screen.svelte';
import { meaningOf, type Command } from './keys';
import { Mover } from './mover';
import { Playback } from './playback.svelte';
import { written } from './moveList';
import { atStep, isSameCube, movesMade, setUp, withRoute } from './position';
import { fromSaved, toSaved } from './saved';
import { Table } from './table.svelte';

/** Everything that a user can do on the Play page. */
export class Simulator implements Page {
  readonly scene: Scene;
  readonly screen: Screen;
  readonly table: Table;
  readonly playback: Playback;
  /** What is in the text field. */
  text = $state('');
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
    this.table = new Table(this.scene, services.layouts);
    const onSolved = (): void => void (this.isCelebrating = true);
    this.playback = new Playback(this.table, services.queue, onSolved);
    this.#mover = new Mover(this.table, services, { onStart: () => this.#interrupt(), onSolved });
    this.scene.add({ receive: (message) => message.kind === 'move' && this.#mover.ask(message) });
    this.scene.send({ kind: 'hiddenFaces', shown: settings.showsHiddenFaces });
  }

  get cube(): PlayCube {
    return this.table.position.cube;
  }

  get saved(): PlayPage {
    const { states, present } = this.table.history.timeline;
    return { ...toSaved(states), present, text: savedText(this.text) };
  }

  async restore({ present, text, ...saved }: PlayPage): Promise<void> {
    const { backend, layouts } = this.#services;
    this.table.restore({ states: await fromSaved(saved, layouts, backend), present });
    this.text = text;
  }

  /** Takes a cube from another page. */
  open(colours: Colours): Promise<void> {
    return this.#act(async () => {
      this.#setUp(await this.#services.backend.playCube(colours));
      this.scene.send({ kind: 'home' });
    });
  }

  /** Takes a solution from another page, of which some steps may have been made. */
  follow(steps: Step[], done: number): Promise<void> {
    return this.#act(async () => {
      const start = setUp(await this.#services.backend.playCube(steps[0]?.before ?? []));
      this.table.go({ ...atStep(withRoute(start, steps), done), via: null });
      this.scene.send({ kind: 'home' });
    });
  }

  openInSolve(links: Links): Promise<void> {
    return this.#act(() => links.solve(this.cube.size, this.cube.colours));
  }

  setSize(size: Size): Promise<void> {
    return this.#act(() => this.table.setSize(size));
  }

  reset(): Promise<void> {
    return this.#act(() => this.#setUp(this.table.layout.solved));
  }

  scramble(): Promise<void> {
    const { backend } = this.#services;
    return this.#act(async () => {
      const { colours, scramble } = await backend.randomCube(this.cube.size);
      this.#setUp(await backend.playCube(colours), scramble);
    });
  }

  patterns(): Promise<Pattern[]> {
    return this.#services.backend.patterns(this.cube.size);
  }

  showPattern({ colours, notation }: Pattern): Promise<void> {
    this.dialog = null;
    return this.#act(async () =>
      this.#setUp(await this.#services.backend.playCube(colours), notation),
    );
  }

  paste(): Promise<void> {
    return this.#act(async () => this.#load(await clipboardText(this.#services.backend)));
  }

  /** Makes the moves that are in the text field, as one step. */
  applyText(timeMs: number): Promise<void> {
    const { text, table } = this;
    return this.#act(async () => {
      await this.#mover.makeTyped(text, timeMs);
      const after = table.position;
      await offerFaceTurns(this.#services, text, (faceTurns) => {
        if (this.text === text) this.text = faceTurns;
        this.#act(async () => {
          if (table.position !== after) return;
          table.undo();
          table.redraw();
          await this.#mover.makeTyped(faceTurns, timeMs);
        });
      });
    });
  }

  undo(): Promise<void> {
    return this.#act(() => this.table.undo());
  }

  redo(): Promise<void> {
    return this.#act(() => this.table.redo());
  }

  hint(): Promise<void> {
    return this.#withSolution(([first]) => this.table.showHint(first ?? null));
  }

  /** Makes the move that is hinted at, unless the cube has changed since. */
  takeHint(timeMs: number): Promise<void> {
    const { hint } = this.table;
    return this.#act(async () => {
      if (hint && hint === this.table.hint)
        await this.#mover.make([{ notation: hint.notation, timeMs }]);
    });
  }

  solve(): Promise<void> {
    return this.#withSolution((steps) => {
      this.table.go(withRoute(this.table.position, steps));
      this.scene.send({ kind: 'home' });
    });
  }

  /** Leaves the solution or the hint, with the cube as it is. */
  stopGuiding(): Promise<void> {
    const { table } = this;
    return this.#act(() =>
      table.position.route ? table.go(withRoute(table.position, null)) : table.showHint(null),
    );
  }

  toggleHiddenFaces(): void {
    settings.showsHiddenFaces = !settings.showsHiddenFaces;
    this.scene.send({ kind: 'hiddenFaces', shown: settings.showsHiddenFaces });
  }

  copyMoves(): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      const moves = movesMade(this.table.position);
      if (moves.length === 0) return notices.say('There are no moves to copy yet.');
      await backend.writeClipboard(written(moves));
      notices.say('Moves copied.');
    });
  }

  copyCube(): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () => {
      await backend.writeClipboard(await backend.writePlayCube(this.cube));
      notices.say('Stickers copied.');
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

  async #load(text: string): Promise<void> {
    this.#setUp(await this.#services.backend.readPlayCube(text, this.cube.size, ownScheme()));
    await offerFaceTurns(this.#services, text, (faceTurns) =>
      this.#act(() => this.#load(faceTurns)),
    );
  }

  #setUp(cube: PlayCube, moves: string | null = null): void {
    this.table.go(setUp(cube, moves));
  }

  #withSolution(use: (steps: Step[]) => void): Promise<void> {
    const { backend, notices } = this.#services;
    return this.#act(async () => {
      if (this.cube.solved) return notices.say('This cube is already solved.');
      if (this.table.position.route) return;
      const here = this.#plan.findIndex(({ before }) => isSameCube(before, this.cube.colours));
      if (here < 0) this.#plan = (await backend.solveNow(this.cube.colours)).steps;
      use(this.#plan.slice(Math.max(0, here)));
    });
  }
}
