<script lang="ts">
  import type { Count, Finding } from '../backend';
  import BandChart from './charts/BandChart.svelte';
  import LevelChart from './charts/LevelChart.svelte';
  import { EARLIER_LEVELS } from './earlier';
  import { grouped } from './numbers';
  import { roundedReading } from './rounding';

  interface Props {
    finding: Finding;
    /** What its samples are called. */
    unit: string;
    /** Whether a job on its topic is running. */
    isRunning: boolean;
    exact: Count | null;
  }

  const { finding, unit, isRunning, exact }: Props = $props();

  const { question, answer } = $derived(finding);
  const none = $derived(finding.partial && isRunning ? 'None found yet' : 'None found');
</script>

{#if answer.kind === 'estimate' && (question.method === 'sample' || question.method === 'tree')}
  {const { estimate, low, high, figures } = $derived(roundedReading(answer))}
  <p class="reading" data-testid="estimate">
    <b>{answer.hits > 0 ? estimate : none}</b>
    <span>95% interval: {low} to {high}</span>
    <span class="muted">
      Hits: {grouped(answer.hits)} of <span data-testid="samples">{grouped(answer.samples)}</span>.
      Seed {question.seed}.
    </span>
  </p>
  <BandChart trace={answer.trace} {unit} exact={exact && Number(exact.count)} />
  {#if answer.levels.length > 0}
    <LevelChart levels={answer.levels} {figures} />
    {#if question.size === '3x3' && question.rule === 'sides'}
      <p class="muted">
        The earlier study’s first two levels had {EARLIER_LEVELS.map(grouped).join(' and ')} nodes. Its
        later ones were extrapolated.
      </p>
    {/if}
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
