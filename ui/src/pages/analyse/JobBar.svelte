<!-- Starts and cancels a topic's job, and shows those like it that run under other choices. -->
<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import { duration } from '../../words/format';
  import type { Analyse } from './analyse.svelte';
  import Exports from './Exports.svelte';
  import type { Inquiry, Subject } from './inquiry.svelte';
  import JobProgress from './JobProgress.svelte';

  interface Props {
    page: Analyse;
    inquiry: Inquiry;
    /** The running jobs that this card answers for besides. */
    others?: Inquiry[];
    /** What the button that starts the job says. */
    action: string;
    onrun: () => void;
    /** Whether the finished finding is below, where it has its own exports beside a partial one. */
    isAboveResults?: boolean;
  }

  const { page, inquiry, others = [], action, onrun, isAboveResults = false }: Props = $props();

  const { finished, stop, isSettled } = $derived(inquiry);
  const exportable = $derived(isSettled || !isAboveResults ? finished : null);
  const status = $derived.by(() => {
    if (stop) return t(stop.kind === 'failed' ? 'job-failed' : 'job-cancelled');
    const seconds = isSettled && finished?.seconds;
    return seconds ? t('job-took', { time: duration(Math.round(seconds * 1e6)) }) : '';
  });

  /** The choices on the page that lead to a topic. */
  function choicesOf({ topic, scope: { rule } }: Inquiry): string {
    const { size, metric }: Subject = topic.example;
    const choices = [size, t('analyse-rule', { rule }), metric && t('analyse-metric', { metric })];
    return choices.filter(Boolean).join(', ');
  }
</script>

<div class="jobs">
  {#if inquiry.progress}
    <JobProgress {inquiry} />
    {#if exportable}<Exports {page} finding={exportable} />{/if}
  {:else}
    <div class="bar">
      <Button label={action} onclick={onrun} />
      <span class="muted" data-testid="status">{status}</span>
      {#if exportable}<Exports {page} finding={exportable} />{/if}
    </div>
  {/if}
  {#if stop?.kind === 'failed'}<p role="alert" class="failure">{say(stop.problem.message)}</p>{/if}
  {#each others as other (other.topic.key)}
    {const choices = $derived(choicesOf(other))}
    <p class="muted">{t('job-still-running', { choices })}</p>
    <JobProgress inquiry={other} {choices} />
  {/each}
</div>

<style>
  .jobs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-top: auto;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }

  span {
    flex: 1;
    margin-left: var(--space-2);
    white-space: nowrap;
  }

  span,
  p {
    font-size: var(--text-s);
  }

  .failure {
    color: var(--danger);
  }
</style>
