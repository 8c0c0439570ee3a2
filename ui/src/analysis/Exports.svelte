<script lang="ts">
  import type { Finding } from '../backend';
  import Button from '../components/Button.svelte';
  import type { Analyst } from './analyst.svelte';

  const { analyst, finding }: { analyst: Analyst; finding: Finding } = $props();
</script>

<div>
  {#each ['csv', 'json'] as const as format (format)}
    <Button
      label={format.toUpperCase()}
      title="Save among your downloads"
      aria-label="Export as {format.toUpperCase()}"
      look="quiet"
      onclick={() => analyst.export(finding, format)}
    />
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
  }

  div > :global(button) {
    padding-inline: 8px !important;
  }
</style>
