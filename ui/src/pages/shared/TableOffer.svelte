<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import { fixed } from '../../words/format';
  import type { LargeTable } from './largeTable.svelte';

  const { table }: { table: LargeTable } = $props();

  $effect(() => void table.refresh());
</script>

{#if table.percent !== null}
  <div>
    <label class="muted">
      {t('offer-building')}
      <progress max="100" value={table.percent}></progress>
    </label>
    <Button label={t('offer-stop')} onclick={() => table.cancel()} />
  </div>
{:else if table.offer}
  <div>
    <p class="muted">
      {t('offer-table', {
        gigabytes: fixed(table.offer.megabytes / 1000, 1),
        seconds: table.offer.seconds,
      })}
    </p>
    <Button label={t('offer-build')} onclick={() => table.build()} />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  p,
  label {
    flex: 1;
    font-size: var(--text-s);
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
