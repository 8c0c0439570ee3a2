<script lang="ts">
  import Stage from '../../scene/Stage.svelte';
  import { aslantAt } from '../../scene/views';
  import { t } from '../../words';
  import HeldPicture from './HeldPicture.svelte';
  import type { Solve } from './solve.svelte';

  /** As the guide's picture, it also shows how to turn the cube to reach a face that is still to do. */
  const { page, isGuide = false }: { page: Solve; isGuide?: boolean } = $props();

  const { draft, preview: scene } = $derived(page);
  const layout = $derived(draft.layout);
  const face = $derived(draft.face);
  const motion = $derived(
    isGuide && face.stickers.some((at) => !draft.colours[at]) ? face.rotation : null,
  );

  $effect(() => scene.send({ kind: 'show', layout, colours: draft.colours }));
  $effect(() => scene.send({ kind: 'look', view: aslantAt(face.letter) }));
  $effect(() => scene.send({ kind: 'point', motion }));
</script>

<Stage {scene} screen={page.previewScreen} label={t('solve-preview')}>
  {#snippet fallback()}
    {#if isGuide}<HeldPicture {draft} />{/if}
  {/snippet}
</Stage>
