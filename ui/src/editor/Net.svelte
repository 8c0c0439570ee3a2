<script lang="ts">
  import type { Snippet } from 'svelte';

  import { gridAreaOf } from '../components/net';
  import type { Editor } from './editor.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import { painting } from './painting';

  interface Props {
    editor: Editor;
    /** What goes in the free corner at the top right. */
    corner: Snippet;
  }

  const { editor, corner }: Props = $props();
</script>

<div class="net" {@attach painting(editor)}>
  {#each editor.draft.layout.faces as face (face.letter)}
    <div class="place" style:grid-area={gridAreaOf(face.letter)}>
      <span class={['name', { current: face === editor.draft.face }]}>{face.name}</span>
      <FaceGrid {editor} {face} />
    </div>
  {/each}
  <div class="corner">{@render corner()}</div>
</div>

<style>
  .net {
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: 4px 10px;
  }

  .place {
    display: grid;
  }

  .corner {
    position: relative;
    grid-area: 1 / 3 / 2 / 5;
  }

  .name {
    height: 20px;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
    -webkit-user-select: none;
    user-select: none;
  }

  .current {
    color: var(--accent);
  }
</style>
