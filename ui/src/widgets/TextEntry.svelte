<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    text: string;
    label: string;
    placeholder: string;
    action: string;
    /** What is wrong with the text. */
    error?: string | null;
    onsubmit: (event: Event) => void;
  }

  let { text = $bindable(), label, placeholder, action, error, onsubmit }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onsubmit(event);
  }

  const errorId = $props.id();

  function fit(field: HTMLTextAreaElement): void {
    field.style.height = '';
    if (text)
      field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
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
    aria-invalid={Boolean(error)}
    aria-describedby={error ? errorId : undefined}
    {@attach fit}
    spellcheck="false"
    {...{ autocorrect: 'off' }}
    autocapitalize="off"
    autocomplete="off"></textarea>
  <Button label={action} onclick={onsubmit} />
  {#if error}
    <p
      id={errorId}
      role="alert"
      data-testid="text-error"
      {@attach (line) => line.scrollIntoView({ block: 'nearest' })}
    >
      {error}
    </p>
  {/if}
</div>

<style>
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }

  p {
    flex-basis: 100%;
    color: var(--danger);
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  textarea {
    flex: 1;
    min-width: 0;
    height: var(--target);
    min-height: var(--target);
    max-height: 30dvh;
    padding: calc((var(--target) - 1.4em) / 2 - 1px) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: none;
    resize: none;
  }

  textarea::placeholder {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
