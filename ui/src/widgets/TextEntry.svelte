<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    text: string;
    label: string;
    placeholder: string;
    action: string;
    onsubmit: (event: Event) => void;
  }

  let { text = $bindable(), label, placeholder, action, onsubmit }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onsubmit(event);
  }
</script>

<div class="entry">
  <!-- A one-line input would join pasted lines, and so let a comment swallow the next. -->
  <textarea
    bind:value={text}
    {onkeydown}
    rows="1"
    aria-label={label}
    {placeholder}
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"></textarea>
  <Button label={action} onclick={onsubmit} />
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
