<!-- Buttons of one size, in as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--space-2);
  }

  div > :global(button) {
    justify-content: start;
    padding: var(--space-1) var(--space-2);
    text-align: left;
  }
</style>
