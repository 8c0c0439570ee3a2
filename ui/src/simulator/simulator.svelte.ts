import type { Colours, Pattern, PlayCube, PlayPage, Size, Step } from '../backend';
import { clipboardText } from '../components/clipboard';
import { initials } from '../components/colours.svelte';
import type { Page, Services } from '../components/page';
import { savedText } from '../components/savedText';
import { settings } from '../components/settings.svelte';
import { Scene } from '../scene/scene';
import { Screen } from '../scene/screen.svelte';
import { meaningOf, type Command } from './keys';
import { Mover } from './mover';
import { Playback } from './playback.svelte';
import { afterMoves, movesMade, setUp, withRoute } from './position';
import { fromSaved, toSaved } from './saved';
import { Stopwatch } from './stopwatch.svelte';
import { BY_HAND, Table, type Pace } from './table.svelte';

/** For keys that have piled up, and so are late already. */
const HURRIED: Pace = { msEach: 150, withinMs: 150 };
const ALGORITHM: Pace = { msEach: 220, withinMs: 5000 };
/** With fewer moves than this, a solved cube was only tried out, and is no cause to celebrate. */
const FEWEST_FOR_A_SOLVE = 5;

/** Everything that a user can do on the Play page. */
export class Simulator implements Page {
  readonly scene = new Scene();
  readonly screen = new Screen(this.scene, true);
  readonly stopwatch = new Stopwatch();
  readonly table: Table;
  readonly playback: Playback;
  /** What is in the text field. */
  text = $state('');
  dialog: 'help' | 'patterns' | 'slip' | null = $state(null);
  isCelebrating = $state(false);

  readonly #services: Services;
  /** The last solution found. Hints keep to it, or they might lead round in circles. */
  #plan: Step[] = [];

  constructor(services: Services) {
    this.#services = services;
    this.table = new Table(this.scene, services.layouts);
    this.playback = new Playback(this.table, services.queue, () => (this.isCelebrating = true));
    new Mover(this.scene, services.queue, (moves) => {
      this.#interrupt();
      return this.#make(moves, moves.length > 2 ? HURRIED : BY_HAND);
    });
    this.scene.send({ kind: 'hiddenFaces', shown: settings.showsHiddenFaces });
  }

  get cube(): PlayCube {
    return this.table.position.cube;
  }

  get saved(): PlayPage {
    const { states, present } = this.table.history.timeline;
    return { history: toSaved(states), present, text: savedText(this.text) };
  }

  async restore({ history, present, text }: PlayPage): Promise<void> {
    const { backend, layouts } = this.#services;
    this.table.restore({ states: await fromSaved(history, layouts, backend), present });
    this.text = text;
    this.#resetStopwatch();
  }

  /** Takes a cube from another page, and perhaps a solution to follow. */
  open(colours: Colours, steps?: Step[]): Promise<void> {
    return this.#act(async () => {
      this.#setUp(await this.#services.backend.playCube(colours), null, steps);
      this.scene.send({ kind: 'home' });
    });
  }

  reset(size: Size = this.cube.size): Promise<void> {
    return this.#act(() => this.#setUp(this.#services.layouts[size].solved));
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
    const { backend } = this.#services;
    return this.#act(async () => {
      const text = await clipboardText(backend);
      this.#setUp(await backend.readPlayCube(text, this.cube.size, initials()));
    });
  }

  /** Makes the moves that are in the text field, as one step. */
  applyText(): Promise<void> {
    const { text, table } = this;
    return this.#act(async () => {
      const played = await this.#services.backend.playMoves(this.cube.colours, text);
      if (played.steps.length === 0) throw new Error("Type some moves first, such as R U R' U'.");
      table.go(afterMoves(table.position, played), ALGORITHM);
      this.stopwatch.reset(!this.cube.solved && !table.position.route);
    });
  }

  undo(): Promise<void> {
    return this.#travel(() => this.table.undo());
  }

  redo(): Promise<void> {
    return this.#travel(() => this.table.redo());
  }

  hint(): Promise<void> {
    return this.#withSolution(([first]) => this.table.showHint(first ?? null));
  }

  solve(): Promise<void> {
    return this.#withSolution((steps) => {
      this.table.go(withRoute(this.table.position, steps));
      this.stopwatch.reset(false);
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
      await backend.writeClipboard(moves.join(' '));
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

  #setUp(cube: PlayCube, moves: string | null = null, steps?: Step[]): void {
    this.table.go({ ...setUp(cube, moves), route: steps ? { steps, done: 0 } : null });
    this.#resetStopwatch();
  }

  /** Only a solve from the very start is timed. */
  #resetStopwatch(): void {
    const { cube, route, moves } = this.table.position;
    this.stopwatch.reset(!cube.solved && !route && moves.length === 0);
  }

  /** Within a solve the clock runs on. Any other way back starts it afresh. */
  #travel(travel: () => void): Promise<void> {
    const { table, stopwatch } = this;
    return this.#act(() => {
      const from = table.position;
      travel();
      const isOneMove = Math.abs(from.moves.length - table.position.moves.length) === 1;
      const runsOn = stopwatch.state === 'running' && isOneMove && !this.cube.solved;
      if (from !== table.position && !runsOn) this.#resetStopwatch();
    });
  }

  #withSolution(use: (steps: Step[]) => void): Promise<void> {
    const { backend, notices } = this.#services;
    return this.#act(async () => {
      if (this.cube.solved) return notices.say('This cube is already solved.');
      if (this.table.position.route) return;
      const here = this.#plan.findIndex(({ before }) => before.join() === this.cube.colours.join());
      if (here < 0) this.#plan = (await backend.solveNow(this.cube.colours)).steps;
      use(this.#plan.slice(Math.max(0, here)));
    });
  }

  async #make(moves: string[], pace: Pace): Promise<void> {
    const { backend, notices } = this.#services;
    try {
      const { skipped, steps } = await backend.playMoves(this.cube.colours, moves.join(' '));
      steps.forEach((step, at) => this.#made(at === 0 ? skipped : [], step, pace));
    } catch (error) {
      // One move that this cube lacks must not take the others with it.
      if (moves.length > 1) for (const move of moves) await this.#make([move], pace);
      else notices.say(error instanceof Error ? error.message : String(error));
    }
  }

  #made(skipped: string[], step: Step, pace: Pace): void {
    const { table, stopwatch } = this;
    const isSolve =
      stopwatch.state !== 'off' || movesMade(table.position).length + 1 >= FEWEST_FOR_A_SOLVE;
    if (step.solved && !this.cube.solved && (isSolve || table.position.route))
      this.isCelebrating = true;
    table.go(afterMoves(table.position, { skipped, steps: [step] }), pace);
    if (!step.isRotation) stopwatch.turned(step.solved);
  }
}
