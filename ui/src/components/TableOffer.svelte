<script lang="ts">
  import Button from './Button.svelte';
  import type { LargeTable } from './largeTable.svelte';

  const { table }: { table: LargeTable } = $props();

  $effect(() => void table.refresh());
</script>

{#if table.percent !== null}
  <div>
    <label class="muted">
      Building the table for proofs
      <progress max="100" value={table.percent}></progress>
    </label>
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
  label {
    flex: 1;
    font-size: 0.85rem;
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
