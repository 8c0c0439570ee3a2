<script lang="ts">
  import type { Snippet } from 'svelte';

  import Button from './Button.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  function closeOnBackdrop(event: MouseEvent): void {
    if (event.target === event.currentTarget) onclose();
  }
</script>

<dialog
  aria-label={title}
  {onclose}
  onclick={closeOnBackdrop}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="card stack">
    <header>
      <h2>{title}</h2>
      <Button label="Close" icon="close" iconOnly onclick={onclose} />
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 760px;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 24px);
    margin: auto;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
  }

  dialog::backdrop {
    background: #0c091899;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
</style>
