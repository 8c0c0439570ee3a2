<script lang="ts">
  import type { Colours, FaceLayout } from '../../backend';
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import Stage from '../../scene/Stage.svelte';
  import { t } from '../../words';
  import type { Solve } from './solve.svelte';

  /** As the guide's picture, it is held as the user's cube is, and acts out each change of orientation. */
  const { page, isGuide = false }: { page: Solve; isGuide?: boolean } = $props();

  const TURN_MS = 1100;

  const { draft, preview: scene } = $derived(page);
  const { layout, face } = $derived(draft);
  let shownFace: FaceLayout | null = null;

  const held = (view: number[]): Colours => view.map((sticker) => draft.colours[sticker] ?? null);

  $effect(() => scene.send({ kind: 'home' }));
  $effect(() => {
    const colours = isGuide ? held(face.view) : draft.colours;
    const rotations = isGuide && face !== shownFace && shownFace ? face.rotations : [];
    const turns = rotations.map(({ motion, before }, at) => ({
      motion,
      before: held(before),
      after: held(rotations[at + 1]?.before ?? face.view),
    }));
    shownFace = face;
    scene.send({ kind: 'show', layout, colours: turns[0]?.before ?? colours });
    if (turns.length > 0)
      scene.send({ kind: 'animate', turns, colours, msEach: TURN_MS, withinMs: 3 * TURN_MS });
  });
</script>

<Stage {scene} screen={page.previewScreen} label={t('solve-preview')}>
  {#snippet fallback()}
    <div>
      <CubePicture
        colours={isGuide ? held(face.view) : draft.colours}
        motion={isGuide ? face.rotations.at(-1)?.motion : null}
      />
    </div>
  {/snippet}
</Stage>

<style>
  div {
    position: absolute;
    inset: 10%;
    display: flex;
  }
</style>
