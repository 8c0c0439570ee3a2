<!-- A slide's cube in space. An example waits a moment before it turns, so that its piece is seen. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { SlideCube } from '../../../backend';
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import FrontTag from '../../../scene/FrontTag.svelte';
  import Stage from '../../../scene/Stage.svelte';
  import { puzzles } from '../../../state/puzzles';
  import { t } from '../../../words';
  import type { CourseState } from './course.svelte';

  const { course, cube, replays }: { course: CourseState; cube: SlideCube; replays: number } =
    $props();

  const [WAIT_MS, EXAMPLE_TURN_MS, TURN_MS] = [1500, 800, 450];

  const { scene, screen } = $derived(course);
  const end = $derived(cube.turns.at(-1)?.after ?? cube.colours);

  function play({ colours, turns, isExample, marks, motion }: SlideCube): () => void {
    const msEach = isExample ? EXAMPLE_TURN_MS : TURN_MS;
    const turn = (): void => {
      if (turns.length === 0) return;
      scene.send({
        kind: 'animate',
        turns,
        colours: end,
        msEach,
        withinMs: 2 * msEach * turns.length,
      });
      scene.send({ kind: 'point', motion: null });
    };
    scene.send({ kind: 'show', layout: puzzles.layout(puzzles.of(colours)), colours });
    if (!isExample) turn();
    scene.send({ kind: 'point', motion, marks: marks ?? undefined });
    const timer = isExample ? setTimeout(turn, WAIT_MS) : undefined;
    return () => clearTimeout(timer);
  }

  $effect(() => untrack(() => scene.send({ kind: 'home' })));
  $effect(() => {
    void [cube, replays];
    return untrack(() => play(cube));
  });
</script>

<Stage {scene} {screen} label={t('course-cube')}>
  {#snippet fallback()}
    <div><CubePicture colours={cube.isExample ? cube.colours : end} motion={cube.motion} /></div>
  {/snippet}
</Stage>
{#if !screen.isUnavailable}<FrontTag {scene} always />{/if}

<style>
  div {
    width: min(70cqw, 90cqh);
  }
</style>
