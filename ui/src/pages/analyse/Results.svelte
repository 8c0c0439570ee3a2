<!-- A topic's findings. A partial one goes below its job's controls, so that Cancel stays put. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Found } from '../../backend';
  import { t } from '../../words';
  import type { Analyse } from './analyse.svelte';
  import Exports from './Exports.svelte';
  import type { Inquiry } from './inquiry.svelte';
  import type { ChartSource } from './scope';

  interface Props {
    page: Analyse;
    inquiry: Inquiry;
    /** The job's controls, on a card that has them below the finished finding. */
    job?: Snippet;
    children: Snippet<[finding: Found, source: ChartSource]>;
  }

  const { page, inquiry, job, children }: Props = $props();

  const { finished, partial } = $derived(inquiry);
</script>

{#snippet result(finding: Found, isMarked: boolean)}
  {const name = $derived(t(finding.partial ? 'job-partial' : 'job-finished'))}
  <div
    role="group"
    aria-label={name}
    class={['result', { marked: isMarked, partial: finding.partial }]}
  >
    {#if isMarked}
      <div class="row spread">
        <h4>{name}</h4>
        <Exports {page} {finding} />
      </div>
    {/if}
    {@render children(finding, { finding, topic: inquiry.topic.key })}
  </div>
{/snippet}

{#if job && finished}{@render result(finished, false)}{/if}
{@render job?.()}
{#if partial}{@render result(partial, true)}{/if}
{#if !job && finished}{@render result(finished, !inquiry.isSettled)}{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .marked {
    padding: 0 var(--space-2) var(--space-2);
    border: 1.5px solid var(--line);
    border-radius: var(--radius-control);
  }

  .partial {
    border: 1.5px dashed var(--muted);
  }

  .row {
    margin-bottom: -10px;
  }

  h4 {
    font-weight: 600;
  }
</style>
