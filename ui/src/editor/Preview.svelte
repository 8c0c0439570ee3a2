<script lang="ts">
  import Stage from '../scene/Stage.svelte';
  import { aslantAt } from '../scene/views';
  import type { Editor } from './editor.svelte';
  import HeldPicture from './HeldPicture.svelte';

  /** As the guide's picture, it also shows how to turn the cube to reach a face that is still to do. */
  const { editor, isGuide = false }: { editor: Editor; isGuide?: boolean } = $props();

  const { draft, preview: scene } = $derived(editor);
  const layout = $derived(draft.layout);
  const face = $derived(draft.face);
  const motion = $derived(
    isGuide && face.stickers.some((at) => !draft.colours[at]) ? face.rotation : null,
  );

  $effect(() => scene.send({ kind: 'show', layout, colours: draft.colours }));
  $effect(() => scene.send({ kind: 'look', view: aslantAt(face.letter) }));
  $effect(() => scene.send({ kind: 'point', motion }));
</script>

<Stage {scene} screen={editor.previewScreen} label="Your cube so far, in 3D">
  {#snippet fallback()}
    {#if isGuide}<HeldPicture {draft} />{/if}
  {/snippet}
</Stage>
