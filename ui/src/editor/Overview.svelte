<script lang="ts">
  import type { FaceLayout } from '../backend';
  import Dialog from '../components/Dialog.svelte';
  import { gridAreaOf } from '../components/net';
  import type { Editor } from './editor.svelte';
  import FaceGrid from './FaceGrid.svelte';

  const { editor }: { editor: Editor } = $props();

  /** The faces of the miniature are too small for a finger, so a tap opens a larger one. */
  let isOpen = $state(false);

  function choose(face: FaceLayout): void {
    isOpen = false;
    editor.select(face.stickers[0] ?? 0);
  }
</script>

<button type="button" class="net" aria-label="Choose a face" onclick={() => (isOpen = true)}>
  {#each editor.draft.layout.faces as face (face.letter)}
    <span style:grid-area={gridAreaOf(face.letter)}><FaceGrid {editor} {face} small /></span>
  {/each}
</button>

{#if isOpen}
  <Dialog title="Choose a face" onclose={() => (isOpen = false)}>
    <div class="net large">
      {#each editor.draft.layout.faces as face (face.letter)}
        <button
          type="button"
          style:grid-area={gridAreaOf(face.letter)}
          aria-label="Show the {face.name} face"
          onclick={() => choose(face)}
        >
          <FaceGrid {editor} {face} small />
        </button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .net {
    --face: 24px;
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: 2px;
  }

  .large {
    --face: min(20vw, 19dvh);
    gap: 6px;
  }
</style>
