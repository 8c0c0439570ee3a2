<script lang="ts">
  import type { Count, Found } from '../../backend';
  import { t } from '../../words';
  import { grouped } from '../../words/format';
  import Rich from '../../words/Rich.svelte';
  import BandChart from './charts/BandChart.svelte';
  import LevelChart from './charts/LevelChart.svelte';
  import { inFigures } from './numbers';
  import type { ChartSource } from './scope';

  interface Props {
    finding: Found;
    source: ChartSource;
    /** What its samples are called. */
    unit: string;
    /** Whether a job on its topic is running. */
    isRunning: boolean;
    exact: Count | null;
  }

  const { finding, source, unit, isRunning, exact }: Props = $props();

  const { question, answer, rounded } = $derived(finding);
  const none = $derived(t(finding.partial && isRunning ? 'analyse-none-yet' : 'analyse-none'));
</script>

{#if answer.kind === 'estimate' && rounded.last && (question.method === 'sample' || question.method === 'tree')}
  {const [estimate, low = '', high = ''] = $derived(inFigures(rounded.last))}
  <p class="reading" data-testid="estimate">
    <b>{answer.hits > 0 ? estimate : none}</b>
    <span>{t('analyse-interval', { low, high })}</span>
    <span class="muted">
      <Rich
        key="analyse-hits"
        values={{
          hits: grouped(answer.hits),
          samples: grouped(answer.samples),
          seed: question.seed,
        }}
      >
        {#snippet emphasis(samples)}<span data-testid="samples">{samples}</span>{/snippet}
      </Rich>
    </span>
  </p>
  <BandChart
    {source}
    trace={answer.trace}
    shown={rounded.trace}
    {unit}
    exact={exact && Number(exact.count)}
  />
  {#if answer.levels.length > 0}
    <LevelChart {source} levels={answer.levels} figures={rounded.last.estimate.figures} />
  {/if}
{/if}

<style>
  .reading {
    display: grid;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }

  b {
    font-size: var(--text-xl);
  }
</style>
