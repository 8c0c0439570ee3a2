<script lang="ts">
  import Choice from '../../widgets/Choice.svelte';
  import { t } from '../../words';
  import { fixed, grouped } from '../../words/format';
  import type { Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import LengthChart from './charts/LengthChart.svelte';
  import Difference from './Difference.svelte';
  import JobBar from './JobBar.svelte';
  import { sum } from './numbers';
  import Results from './Results.svelte';
  import ScopeNote from './ScopeNote.svelte';

  const { page }: { page: Analyse } = $props();

  const question = $derived(page.pocketHardness);
  const inquiry = $derived(page.inquiry(question));
  const unit = $derived(t('analyse-unit', { metric: page.metric }));
</script>

<Card label={t('analyse-hardness', { size: inquiry.scope.size })}>
  <div class="row spread">
    <h3>{t('analyse-every-pocket')} <Badge accuracy={inquiry.accuracy} /></h3>
    <Choice
      label={t('analyse-metrics')}
      options={(['htm', 'qtm'] as const).map(
        (metric) => [metric, t('analyse-metric', { metric })] as const,
      )}
      value={page.metric}
      onchange={(metric) => page.choose({ metric })}
    />
  </div>
  <ScopeNote scope={inquiry.scope} />
  <Results {page} {inquiry}>
    {#snippet children({ answer, partial }, source)}
      {#if answer.kind === 'distances' && partial}
        <p>
          {t('analyse-nearest', {
            all: grouped(sum(answer.all)),
            length: answer.all.length - 1,
            unit,
            special: grouped(sum(answer.no_equal_neighbours)),
          })}
        </p>
      {:else if answer.kind === 'distances'}
        {const { mean_of_all: all = 0, mean_of_no_equal_neighbours: special = 0 } =
          $derived(answer)}
        <p data-testid="verdict">
          <Difference {special} {all} {unit} />
          {t('analyse-means', { special: fixed(special, 4), unit, all: fixed(all, 4) })}
        </p>
        <LengthChart distances={answer} {unit} {source} />
      {/if}
    {/snippet}
    {#snippet job()}
      <JobBar
        {page}
        {inquiry}
        others={page.runningBeside(question)}
        action={t(inquiry.finished ? 'analyse-solve-again' : 'analyse-solve-all')}
        onrun={() => page.run(question)}
      />
    {/snippet}
  </Results>
</Card>
