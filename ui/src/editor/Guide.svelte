<script lang="ts">
  import type { Colour, FaceLayout } from '../backend';
  import { nameOf } from '../components/colours.svelte';
  import { capitalised } from '../components/format';
  import type { Editor } from './editor.svelte';
  import HeldPicture from './HeldPicture.svelte';
  import Preview from './Preview.svelte';

  const { editor, compact = false }: { editor: Editor; compact?: boolean } = $props();

  const draft = $derived(editor.draft);
  const faces = $derived(draft.layout.faces);
  const face = $derived(draft.face);
  const centre = $derived(centreOf(face));
  const centreAbove = $derived(centreOf(faces.find(({ letter }) => letter === face.faceAbove)));

  function centreOf(face: FaceLayout | undefined): Colour | null {
    return draft.colours[face?.centre ?? -1] ?? null;
  }
</script>

<div class={['guide', { compact }]}>
  {#if compact}
    <div class="preview"><Preview {editor} isGuide /></div>
  {:else}
    <HeldPicture {draft} />
  {/if}
  <div aria-live="polite">
    <h2>
      {capitalised(face.name)} face
      <small class="muted">{faces.indexOf(face) + 1} of {faces.length}</small>
    </h2>
    <p>
      {face.instruction}
      {#if centre && centreAbove}
        <b>{capitalised(nameOf(centre))} centre facing you, {nameOf(centreAbove)} on top.</b>
      {/if}
    </p>
  </div>
</div>

<style>
  .guide {
    display: grid;
    grid-template-columns: 116px 1fr;
    align-items: center;
    gap: 16px;
    min-height: 144px;
  }

  /* Room for the longest instruction, so that the stickers stay put from face to face. */
  .compact {
    grid-template-columns: 72px 1fr;
    gap: 4px;
    min-height: 112px;
    font-size: 0.85rem;
    line-height: 1.3;
  }

  .preview {
    position: relative;
    height: 84px;
    margin-inline: -10px -2px;
  }

  h2 {
    margin-bottom: 4px;
    font-size: 1.25em;
  }

  small {
    font-size: 0.75em;
    font-weight: 400;
  }

  b {
    font-weight: 600;
  }
</style>
