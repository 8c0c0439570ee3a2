<script lang="ts">
  import type { Finding } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Analyse } from './analyse.svelte';

  const { page, finding }: { page: Analyse; finding: Finding } = $props();
</script>

<div>
  {#each ['csv', 'json'] as const as format (format)}
    <Button
      label={format.toUpperCase()}
      title={t('job-export-where')}
      aria-label={t('job-export', { format: format.toUpperCase() })}
      look="quiet"
      onclick={() => page.export(finding, format)}
    />
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: end;
    gap: 2px;
  }

  div > :global(button) {
    padding-inline: 8px !important;
  }
</style>
