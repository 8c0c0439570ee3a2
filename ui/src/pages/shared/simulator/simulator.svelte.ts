import { dequal } from 'dequal/lite';

import type { Lesson, Step } from '../../../backend';
import { Scene } from '../../../scene/scene';
import { Screen } from '../../../scene/screen.svelte';
import { settings } from '../../../state/settings.svelte';
import { choose, chosenCourse } from '../lesson';
import type { Links, Page, Services } from '../page';
import { endsUnsolved } from '../stickers';
import { Cubes } from './cubes.svelte';
import { onPuzzle } from './depth';
import { meaningOf, type Command } from './keys';
import { Playback } from './playback.svelte';
import { atStep, isSameWay, isUnderWay, setUp, withRoute, type Position } from './position';

/** A 3D cube on which a solution can be followed. Solve and Play each have their own. */
export abstract class Simulator {
  readonly scene: Scene;
  readonly screen: Screen;
  readonly cubes: Cubes;
  readonly playback: Playback;
  dialog: 'help' | 'keys' | 'slip' | 'learnHow' | 'steps' | 'pace' | null = $state(null);
  isCelebrating = $state(false);

  protected readonly services: Services;

  constructor(services: Services, scene = new Scene()) {
    [this.services, this.scene] = [services, scene];
    this.screen = new Screen(scene, true);
    this.cubes = new Cubes(scene);
    this.playback = new Playback(this.cubes, services.queue, () => (this.isCelebrating = true));
  }

  /** Leaves the solution. */
  abstract stopGuiding(): Promise<void>;
  abstract undo(): Promise<void>;

  /** Follows a solution, with so many steps made. Without a number, one that is under way goes on. */
  takeSolution(steps: Step[], done: number | null, lesson: Lesson | null = null): Promise<void> {
    return this.act(async () => {
      const resumed = done === null && this.underWay(steps, lesson);
      if (lesson) choose(lesson.course);
      if (resumed) await this.cubes.setPuzzle(resumed.cube.puzzle);
      else await this.follow(steps, done ?? 0, lesson);
      this.cubes.orient(true);
    });
  }

  /** The place that has been reached in this very solution or lesson, if it is begun and not finished. */
  underWay(steps: Step[], lesson?: Lesson | null): Position | undefined {
    return Object.values(this.cubes.history.present.positions).find(
      ({ route }) =>
        isUnderWay(route) &&
        isSameWay(route.steps, steps) &&
        dequal(route.lesson?.course, lesson?.course),
    );
  }

  /** A lesson on the cube that the solution started from. */
  learnHow(): Promise<void> {
    this.dialog = null;
    return this.act(async () => {
      const start = this.cubes.position.route?.steps[0]?.before;
      if (!start) return;
      const { steps, lesson } = await this.services.backend.teach(start, chosenCourse());
      if (lesson) choose(lesson.course);
      await this.follow(steps, 0, lesson);
    });
  }

  /** After a slip on the way to a goal, the cube is scanned for the same goal. */
  scanAfresh(links: Links): void {
    const page = this.solvePage(links);
    page.scanAndFollow?.(links);
    page.showGoal?.(endsUnsolved(this.cubes.position.route?.steps ?? []));
  }

  /** Shows Solve. After a solution or a lesson, it answers with the same kind. */
  solvePage(links: Links): Page {
    const [page, { route }] = [links.open('solve'), this.cubes.position];
    this.dialog = null;
    if (route) page.showLessons?.(Boolean(route.lesson));
    return page;
  }

  /** What the end of a solution leads to. */
  takeAnother(links: Links): void {
    this.solvePage(links).startAfresh?.();
  }

  toggleHiddenFaces(): void {
    settings.showsHiddenFaces = !settings.showsHiddenFaces;
  }

  leave(): void {
    this.playback.pause();
    this.isCelebrating = false;
  }

  /** Acts on the keys of every simulator, and on the commands that are given. Says whether it was one. */
  protected takeKey(
    event: KeyboardEvent,
    own: Partial<Record<Command, () => unknown>> = {},
    depth = 1,
  ): boolean {
    const meaning = meaningOf(event, this.scene.camera.finalView, depth);
    const commands: typeof own = {
      next: () => this.playback.step(1),
      back: () => this.playback.step(-1),
      play: () => this.playback.toggle(),
      escape: () => this.stopGuiding(),
      hiddenFaces: () => this.toggleHiddenFaces(),
      help: () => (this.dialog = 'help'),
      ...own,
    };
    if (typeof meaning === 'string') commands[meaning]?.();
    else if (meaning?.kind === 'move')
      this.scene.send({ ...meaning, notation: onPuzzle(meaning.notation, this.cubes.layout) });
    else if (meaning) this.scene.send(meaning);
    return meaning !== null;
  }

  protected act(action: () => void | Promise<void>): Promise<void> {
    return this.services.queue.add(() => {
      this.interrupt();
      return action();
    });
  }

  protected interrupt(): void {
    this.playback.pause();
    this.services.notices.dismiss();
  }

  protected async follow(steps: Step[], done: number, lesson: Lesson | null): Promise<void> {
    const source = { kind: 'stickers', colours: steps[0]?.before ?? [], scramble: null } as const;
    const { cube } = await this.services.backend.setUp(source);
    this.cubes.go({ ...atStep(withRoute(setUp(cube), steps, lesson), done), via: null });
    this.scene.send({ kind: 'home' });
  }
}
