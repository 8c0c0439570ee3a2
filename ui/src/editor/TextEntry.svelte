<script lang="ts">
  import Button from '../components/Button.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();

  let text = $state('');

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    editor.loadText(text);
  }
</script>

<div class="entry">
  <!-- A one-line input would join pasted lines, and so let a comment swallow the next. -->
  <textarea
    bind:value={text}
    {onkeydown}
    rows="1"
    aria-label="A scramble or stickers, as text"
    placeholder="Or type a scramble or stickers"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"></textarea>
  <Button label="Load" onclick={() => editor.loadText(text)} />
</div>

<style>
  .entry {
    display: flex;
    gap: 8px;
  }

  textarea {
    flex: 1;
    min-width: 0;
    height: var(--target);
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: none;
    resize: none;
  }

  textarea::placeholder {
    color: var(--muted);
  }
</style>
