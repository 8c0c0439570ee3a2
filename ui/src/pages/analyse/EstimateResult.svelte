<script lang="ts">
  import type { Count, Finding } from '../../backend';
  import { t } from '../../words';
  import { grouped } from '../../words/format';
  import Rich from '../../words/Rich.svelte';
  import BandChart from './charts/BandChart.svelte';
  import LevelChart from './charts/LevelChart.svelte';
  import { roundedReading } from './rounding';
  import type { ChartSource } from './scope';

  interface Props {
    finding: Finding;
    source: ChartSource;
    /** What its samples are called. */
    unit: string;
    /** Whether a job on its topic is running. */
    isRunning: boolean;
    exact: Count | null;
  }

  const { finding, source, unit, isRunning, exact }: Props = $props();

  const { question, answer } = $derived(finding);
  const none = $derived(t(finding.partial && isRunning ? 'analyse-none-yet' : 'analyse-none'));
</script>

{#if answer.kind === 'estimate' && (question.method === 'sample' || question.method === 'tree')}
  {const { estimate, low, high, figures } = $derived(roundedReading(answer))}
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
  <BandChart {source} trace={answer.trace} {unit} exact={exact && Number(exact.count)} />
  {#if answer.levels.length > 0}
    <LevelChart {source} levels={answer.levels} {figures} />
  {/if}
{/if}

<style>
  .reading {
    display: grid;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  b {
    font-size: 1.6rem;
  }
</style>
