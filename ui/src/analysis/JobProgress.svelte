<script lang="ts">
  import Button from '../components/Button.svelte';
  import type { Inquiry } from './inquiry.svelte';
  import { timeLeft } from './numbers';

  /** A job needs a name where it is not that of its card. */
  const { inquiry, name }: { inquiry: Inquiry; name?: string } = $props();

  const { progress } = $derived(inquiry);
</script>

{#if progress}
  <div>
    <Button
      label="Cancel"
      aria-label={name ? `Cancel ${name}` : 'Cancel'}
      onclick={() => inquiry.cancel()}
    />
    <progress value={progress.done} aria-label={name ? `Progress of ${name}` : 'Progress'}
    ></progress>
    <span class="muted" data-testid={name ? undefined : 'status'}>
      {progress.building === null
        ? timeLeft(progress.elapsedMs, progress.done)
        : `Building a table, ${progress.building}%`}
    </span>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  progress {
    flex: 1;
    min-width: 0;
    margin-left: 8px;
    accent-color: var(--accent);
  }

  span {
    min-width: 5.5em;
    font-size: 0.85rem;
    text-align: right;
  }
</style>
