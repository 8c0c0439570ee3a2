<!-- The cube as far as it has been seen. Again and again, it acts out the turn to a missing side. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { Colours, ScanGuide } from '../../../backend';
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import Stage from '../../../scene/Stage.svelte';
  import { puzzles } from '../../../state/puzzles';
  import { t } from '../../../words';
  import type { Scanner } from './scanner.svelte';

  const { scanner }: { scanner: Scanner } = $props();

  const [TURN_MS, PAUSE_MS] = [1100, 900];

  const { scene, screen } = $derived(scanner);
  const guide: Pick<ScanGuide, 'colours' | 'turn'> = $derived(
    scanner.last?.guide ?? {
      colours: scanner.request?.held ?? puzzles.layout(puzzles.usual).blank.map(() => null),
      turn: null,
    },
  );
  /** Every frame brings a new guide, which is mostly the same. */
  const looks = $derived(JSON.stringify(guide));

  function actOut(before: Colours, turn: ScanGuide['turn']): () => void {
    let timer: ReturnType<typeof setTimeout>;
    const show = (): void => {
      scene.send({ kind: 'show', layout: puzzles.layout(puzzles.of(before)), colours: before });
      if (!turn) return;
      const [motion, after] = turn;
      timer = setTimeout(() => {
        scene.send({
          kind: 'animate',
          turns: [{ motion, before, after }],
          colours: after,
          msEach: TURN_MS,
          withinMs: 3 * TURN_MS,
        });
        timer = setTimeout(show, TURN_MS + PAUSE_MS);
      }, PAUSE_MS);
    };
    show();
    return () => clearTimeout(timer);
  }

  $effect(() => scene.send({ kind: 'home' }));
  $effect(() => {
    void looks;
    return untrack(() => actOut(guide.colours, guide.turn));
  });
</script>

<Stage {scene} {screen} label={t('scan-small-cube')}>
  {#snippet fallback()}<CubePicture colours={guide.colours} motion={guide.turn?.[0]} />{/snippet}
</Stage>
