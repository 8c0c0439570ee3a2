import { message, type SavedRoute } from '../../backend';
import type { Scene } from '../../scene/scene';
import { puzzles } from '../../state/puzzles';
import type { Services } from '../shared/page';
import { afterMoves, nextStep, setUp, type Route } from '../shared/simulator/position';
import { fromSavedRoute, toSavedRoute } from '../shared/simulator/savedRoute';
import { Simulator } from '../shared/simulator/simulator.svelte';
import type { Trail } from './trail.svelte';

/** The user's own cube on its way to solved. Unlike Play's, it never leaves its route. */
export class Following extends Simulator {
  readonly #trail: Trail;

  constructor(trail: Trail, services: Services, scene?: Scene) {
    super(services, scene);
    this.#trail = trail;
    this.scene.add({ receive: (cue) => cue.kind === 'move' && this.#move(cue.notation) });
  }

  get route(): Route | null {
    return this.cubes.position.route;
  }

  get saved(): { following?: SavedRoute } {
    return this.route ? { following: toSavedRoute(this.route) } : {};
  }

  /** Someone who returns is first told how to hold the cube. */
  async restore(saved: SavedRoute): Promise<void> {
    const { backend } = this.services;
    const route = await fromSavedRoute(saved, backend);
    const colours = nextStep({ route })?.before ?? route.steps.at(-1)?.after ?? [];
    const { cube } = await backend.setUp({ kind: 'stickers', colours, scramble: null });
    await puzzles.load(cube.puzzle);
    this.cubes.go({ ...setUp(cube), time: null, route });
    this.cubes.orient(true);
  }

  stopGuiding(): Promise<void> {
    return this.act(() => {
      this.leave();
      if (this.#trail.shown === 'follow') this.#trail.open('answer');
    });
  }

  undo(): Promise<void> {
    return this.act(() => {
      const { states, present } = this.cubes.history.timeline;
      if (states[present - 1]?.shown.route) this.cubes.undo();
    });
  }

  redo(): Promise<void> {
    return this.act(() => this.cubes.redo());
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.takeKey(event);
  }

  /** The key of the next move makes it. */
  #move(notation: string): void {
    this.act(async () => {
      const { position, layout } = this.cubes;
      const isKnown = layout.moves.some((move) => move.notation === notation);
      const played =
        isKnown && (await this.services.backend.playMoves(position.cube.colours, notation, null));
      const after = played && afterMoves(position, played);
      if (!after || !after.route)
        return this.services.notices.flash(message('play-not-next', { move: notation }));
      this.cubes.go(after);
      this.isCelebrating = after.cube.solved;
    });
  }
}
