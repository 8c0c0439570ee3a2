<!-- Starts and cancels a topic's job, and shows those like it that run under other choices. -->
<script lang="ts">
  import Button from '../components/Button.svelte';
  import { duration } from '../components/format';
  import type { Analyst } from './analyst.svelte';
  import Exports from './Exports.svelte';
  import type { Inquiry } from './inquiry.svelte';
  import JobProgress from './JobProgress.svelte';
  import { choicesOf, keyOf, type Topic } from './topics';

  interface Props {
    analyst: Analyst;
    inquiry: Inquiry;
    /** The running jobs that this card answers for besides. */
    others?: Topic[];
    /** What the button that starts the job says. */
    action: string;
    onrun: () => void;
  }

  const { analyst, inquiry, others = [], action, onrun }: Props = $props();

  const { finished, stop, isSettled } = $derived(inquiry);
  const status = $derived.by(() => {
    if (stop) return stop.kind === 'failed' ? 'Failed' : 'Cancelled';
    const seconds = isSettled && finished?.seconds;
    return seconds ? `Took ${duration(Math.round(seconds * 1e6))}` : '';
  });
</script>

<div class="jobs">
  {#if inquiry.progress}
    <JobProgress {inquiry} />
  {:else}
    <div class="bar">
      <Button label={action} look={finished ? 'plain' : 'primary'} onclick={onrun} />
      <span class="muted" data-testid="status">{status}</span>
      {#if finished && isSettled}<Exports {analyst} finding={finished} />{/if}
    </div>
  {/if}
  {#if stop?.kind === 'failed'}<p role="alert" class="failure">{stop.message}</p>{/if}
  {#each others as topic (keyOf(topic))}
    <p class="muted">Still running: {choicesOf(topic)}</p>
    <JobProgress inquiry={analyst.inquiry(topic)} name={choicesOf(topic)} />
  {/each}
</div>

<style>
  .jobs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-top: auto;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  span {
    flex: 1;
    min-width: 0;
    margin-left: 8px;
    white-space: nowrap;
  }

  span,
  p {
    font-size: 0.85rem;
  }

  .failure {
    color: var(--danger);
  }
</style>
