<script lang="ts">
  import Button from '../components/Button.svelte';
  import { duration } from '../components/format';
  import type { Analyst } from './analyst.svelte';
  import type { Inquiry } from './inquiry.svelte';
  import { timeLeft } from './numbers';

  interface Props {
    analyst: Analyst;
    inquiry: Inquiry;
    /** What the button that starts the job says. */
    action: string;
    onrun: () => void;
  }

  const { analyst, inquiry, action, onrun }: Props = $props();

  const { progress, finding, partial } = $derived(inquiry);
</script>

<div>
  {#if progress}
    <Button label="Cancel" onclick={() => inquiry.cancel()} />
    <progress value={progress.done} aria-label="Progress"></progress>
    <span class="muted" data-testid="status">
      {progress.building === null
        ? timeLeft(progress.elapsedMs, progress.done)
        : `Building a table, ${progress.building}%`}
    </span>
  {:else}
    <Button label={action} look={finding ? 'plain' : 'primary'} onclick={onrun} />
    <span class="muted status" data-testid="status">
      {#if partial}Cancelled{:else if finding?.seconds}Took {duration(
          Math.round(finding.seconds * 1e6),
        )}{/if}
    </span>
    {#if finding}
      {#each ['csv', 'json'] as const as format (format)}
        <Button
          label={format.toUpperCase()}
          title="Save among your downloads"
          aria-label="Export as {format.toUpperCase()}"
          look="quiet"
          onclick={() => analyst.export(finding, format)}
        />
      {/each}
    {/if}
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-top: auto;
  }

  progress,
  .status {
    flex: 1;
    min-width: 0;
    margin-left: 8px;
    accent-color: var(--accent);
  }

  div > :global([title]) {
    padding-inline: 8px !important;
  }

  span {
    min-width: 5.5em;
    font-size: 0.85rem;
    text-align: right;
  }

  .status {
    min-width: 0;
    white-space: nowrap;
    text-align: left;
  }
</style>
