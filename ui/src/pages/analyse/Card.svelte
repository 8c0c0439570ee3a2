<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<section class="card" aria-label={label}>{@render children()}</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
  }

  section :global(b) {
    font-weight: 600;
  }
</style>
