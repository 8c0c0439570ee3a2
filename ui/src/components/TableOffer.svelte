<script lang="ts">
  import Button from './Button.svelte';
  import type { LargeTable } from './largeTable.svelte';

  const { table }: { table: LargeTable } = $props();

  $effect(() => void table.refresh());
</script>

{#if table.percent !== null}
  <div>
    <progress max="100" value={table.percent} aria-label="Building the table"></progress>
    <Button label="Stop building" onclick={() => table.cancel()} />
  </div>
{:else if table.offer}
  <div>
    <p class="muted">
      Proofs are about ten times faster with a table of {(table.offer.megabytes / 1000).toFixed(1)} GB,
      on disk and in memory. It takes about {table.offer.seconds} s to build, once.
    </p>
    <Button label="Build it" onclick={() => table.build()} />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  p,
  progress {
    flex: 1;
    font-size: 0.85rem;
    accent-color: var(--accent);
  }
</style>
