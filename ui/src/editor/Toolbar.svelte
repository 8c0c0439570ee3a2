<script lang="ts">
  import Button from '../components/Button.svelte';
  import UndoRedo from '../components/UndoRedo.svelte';
  import type { Editor } from './editor.svelte';

  const { editor, iconOnly }: { editor: Editor; iconOnly: boolean } = $props();
</script>

<div class="tools">
  <UndoRedo page={editor} history={editor.draft.history} />
  <Button label="Clear" icon="clear" {iconOnly} onclick={() => editor.clear()} />
  <Button label="Random" icon="random" {iconOnly} onclick={() => editor.randomise()} />
  <Button label="Paste" icon="paste" {iconOnly} onclick={() => editor.paste()} />
</div>

<style>
  .tools {
    display: flex;
    gap: clamp(2px, 0.6vw, 8px);
  }
</style>
