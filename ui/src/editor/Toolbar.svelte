<script lang="ts">
  import Button from '../components/Button.svelte';
  import type { Editor } from './editor.svelte';

  const { editor, iconOnly }: { editor: Editor; iconOnly: boolean } = $props();

  const history = $derived(editor.draft.history);
</script>

<div class="tools">
  <Button
    label="Undo"
    icon="undo"
    iconOnly
    disabled={!history.canUndo}
    onclick={() => editor.undo()}
  />
  <Button
    label="Redo"
    icon="redo"
    iconOnly
    disabled={!history.canRedo}
    onclick={() => editor.redo()}
  />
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
