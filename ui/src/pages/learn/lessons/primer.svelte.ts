import type { Layout, Step } from '../../../backend';
import { Scene } from '../../../scene/scene';
import { Screen } from '../../../scene/screen.svelte';
import type { Services } from '../../shared/page';

const TURN_MS = 900;

/** Shows what each move of the notation does, on a solved cube of its own. */
export class Primer {
  readonly scene = new Scene();
  readonly screen = new Screen(this.scene, false);
  shown: Step | null = $state.raw(null);

  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  show(layout: Layout, notation: string): Promise<void> {
    const { backend, queue } = this.#services;
    return queue.add(async () => {
      const { colours } = layout.solved;
      const { steps: turns } = await backend.playMoves(colours, notation, null);
      const [step] = turns;
      if (!step) return;
      this.shown = step;
      this.scene.send({ kind: 'show', layout, colours });
      this.scene.send({
        kind: 'animate',
        turns,
        colours: step.after,
        msEach: TURN_MS,
        withinMs: 2 * TURN_MS,
      });
      this.scene.send({ kind: 'point', motion: step.motion });
    });
  }
}
