<script lang="ts">
  import type { Question, Size } from '../../backend';
  import { t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import Histograms from './charts/Histograms.svelte';
  import JobBar from './JobBar.svelte';
  import { rounded, sum } from './numbers';
  import Results from './Results.svelte';
  import ScopeNote from './ScopeNote.svelte';

  const { page, size }: { page: Analyse; size: Size } = $props();

  const question: Question = $derived({ method: 'distribution', size });
  const inquiry = $derived(page.inquiry(question));

  function averages(cubes: number[]): { mean: string; mode: number } {
    const mean = sum(cubes.map((count, pairs) => count * pairs)) / sum(cubes);
    return { mean: rounded(mean, 3), mode: cubes.indexOf(Math.max(...cubes)) };
  }
</script>

<Card label={t('analyse-distribution-of', { size })}>
  <h3>{t('analyse-distribution-of', { size })} <Badge accuracy={inquiry.accuracy} /></h3>
  <ScopeNote scope={inquiry.scope} />
  <Results {page} {inquiry}>
    {#snippet children({ answer }, source)}
      {#if answer.kind === 'distribution'}
        <p>
          <Rich
            key="analyse-distribution-means"
            values={{ size, ...averages(answer.pairs.map(Number)) }}
          />
        </p>
        <Histograms
          {source}
          caption={t('chart-pairs', { size })}
          unit={t('chart-pairs-column')}
          series={[{ name: t('chart-all-cubes'), colour: 'var(--accent)', counts: answer.pairs }]}
          startsLogarithmic
        />
      {/if}
    {/snippet}
    {#snippet job()}
      <JobBar {page} {inquiry} action={t('analyse-count-again')} onrun={() => page.run(question)} />
    {/snippet}
  </Results>
</Card>
