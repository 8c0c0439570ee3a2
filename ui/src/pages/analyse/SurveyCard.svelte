<!-- All that is asked of the cubes, for a puzzle whose every state can be visited. -->
<script lang="ts">
  import type { Puzzle } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import { fixed, grouped } from '../../words/format';
  import Rich from '../../words/Rich.svelte';
  import type { Links } from '../shared/page';
  import type { Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import Histograms from './charts/Histograms.svelte';
  import LengthChart from './charts/LengthChart.svelte';
  import Difference from './Difference.svelte';
  import Exports from './Exports.svelte';
  import JobBar from './JobBar.svelte';
  import { oneIn, sum } from './numbers';
  import Results from './Results.svelte';

  const { page, puzzle, links }: { page: Analyse; puzzle: Puzzle; links: Links } = $props();

  const pairs = $derived(page.inquiry({ method: 'puzzle_distribution', puzzle }));
  const hardness = $derived(page.inquiry({ method: 'puzzle_hardness', puzzle }));
  const unit = $derived(t('analyse-scope-unit', { unit: 'moves' }));
</script>

<Card label={puzzle}>
  <h3>{puzzle} <Badge accuracy="exact" /></h3>
  <Results {page} inquiry={pairs}>
    {#snippet children(finding, source)}
      {#if finding.answer.kind === 'distribution'}
        {const counts = $derived(finding.answer.pairs)}
        {const [count, total] = $derived([Number(counts[0]), sum(counts.map(Number))])}
        <p data-testid="surveyed">
          <Rich
            key="analyse-surveyed"
            values={{ count: grouped(count), total: grouped(total), ratio: oneIn(count, total) }}
          />
        </p>
        <Histograms
          {source}
          caption={t('chart-pairs', { size: puzzle })}
          unit={t('chart-pairs-column')}
          series={[{ name: t('chart-all-cubes'), colour: 'var(--accent)', counts }]}
          startsLogarithmic
        />
        {#if pairs.isSettled}<Exports {page} {finding} />{/if}
      {/if}
    {/snippet}
  </Results>
  <Results {page} inquiry={hardness}>
    {#snippet children({ answer }, source)}
      {#if answer.kind === 'distances'}
        {const { mean_of_all: all = 0, mean_of_no_equal_neighbours: special = 0 } =
          $derived(answer)}
        <p>
          <Difference {special} {all} {unit} />
          {t('analyse-surveyed-means', { special: fixed(special, 4), all: fixed(all, 4), puzzle })}
        </p>
        <LengthChart distances={answer} {unit} {source} />
      {/if}
    {/snippet}
  </Results>
  <JobBar
    {page}
    inquiry={pairs.isSettled ? hardness : pairs}
    action={t(hardness.finished ? 'analyse-count-again' : 'analyse-survey')}
    onrun={() => page.survey(puzzle)}
  />
  <div>
    <Button
      label={t('analyse-play-one', { puzzle })}
      look="quiet"
      onclick={() => page.playOne(puzzle, links)}
    />
  </div>
</Card>
