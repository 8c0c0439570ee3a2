<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Inquiry } from './inquiry.svelte';
  import { timeLeft } from './numbers';

  /** A job is named by its choices where they are not those of its card. */
  const { inquiry, choices }: { inquiry: Inquiry; choices?: string } = $props();

  const { progress } = $derived(inquiry);
</script>

{#if progress}
  <div>
    <Button
      label={t('job-cancel')}
      aria-label={choices ? t('job-cancel-other', { choices }) : t('job-cancel')}
      onclick={() => inquiry.cancel()}
    />
    <progress
      value={progress.done}
      aria-label={choices ? t('job-progress-other', { choices }) : t('job-progress')}
    ></progress>
    <span class="muted" data-testid={choices ? undefined : 'status'}>
      {progress.building === null
        ? timeLeft(progress.elapsedMs, progress.done)
        : t('job-building', { percent: progress.building })}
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
    margin-inline: var(--space-2) var(--space-1);
    accent-color: var(--accent);
  }

  span {
    min-width: 5.5em;
    font-size: var(--text-s);
    text-align: right;
  }
</style>
