<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  import { t } from '../words';
  import { openDialogs } from './back.svelte';
  import Button from './Button.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  function open(dialog: HTMLDialogElement): () => void {
    const [opener, close] = [document.activeElement, (): void => onclose()];
    dialog.showModal();
    dialog.focus();
    untrack(() => openDialogs.add(close));
    return () => {
      openDialogs.delete(close);
      if (opener instanceof HTMLElement && opener.matches(':not(body)')) opener.focus();
    };
  }

  function closeOnBackdrop(event: MouseEvent): void {
    if (event.target === event.currentTarget) onclose();
  }
</script>

<dialog tabindex="-1" aria-label={title} {onclose} onclick={closeOnBackdrop} {@attach open}>
  <div class="card stack">
    <div class="heading">
      <h2>{title}</h2>
      <Button label={t('control-close')} icon="close" iconOnly onclick={onclose} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    --clear-x: max(8px, env(safe-area-inset-left), env(safe-area-inset-right));
    --clear-y: max(12px, env(safe-area-inset-top), env(safe-area-inset-bottom));
    width: var(--width, 760px);
    max-width: calc(100vw - 2 * var(--clear-x));
    max-height: calc(100dvh - 2 * var(--clear-y));
    overscroll-behavior: contain;
    margin: auto;
    padding: 0;
    border: 0;
    outline: none;
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
  }

  dialog::backdrop {
    background: #0c091899;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
