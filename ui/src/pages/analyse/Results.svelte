<!-- A topic's findings. After a job has started and until it finishes, each says which it is. -->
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
    /** For a card whose job is above its results. */
    partialFirst?: boolean;
    children: Snippet<[finding: Found, source: ChartSource]>;
  }

  const { page, inquiry, partialFirst = false, children }: Props = $props();

  const { finished, partial } = $derived(inquiry);
  const findings = $derived(
    (partialFirst ? [partial, finished] : [finished, partial]).filter((each) => each !== null),
  );
</script>

{#each findings as finding (finding.partial)}
  {const name = $derived(t(finding.partial ? 'job-partial' : 'job-finished'))}
  <div
    role="group"
    aria-label={name}
    class={['result', { marked: !inquiry.isSettled, partial: finding.partial }]}
  >
    {#if !inquiry.isSettled}
      <div class="row spread">
        <h4>{name}</h4>
        <Exports {page} {finding} />
      </div>
    {/if}
    {@render children(finding, { finding, topic: inquiry.topic.key })}
  </div>
{/each}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .marked {
    padding: 0 8px 10px;
    border: 1.5px solid var(--line);
    border-radius: 12px;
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
