<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import { SAMPLES, type Analyst, type Method } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import BandChart from './charts/BandChart.svelte';
  import LevelChart from './charts/LevelChart.svelte';
  import { EARLIER_LEVELS } from './earlier';
  import JobBar from './JobBar.svelte';
  import { grouped, powerOfTen, rounded } from './numbers';

  const { analyst, method }: { analyst: Analyst; method: Method } = $props();

  const WORDS = {
    sample: {
      title: 'Sampling',
      unit: 'cubes',
      how: 'Draw cubes at random, and see what share have no equal neighbours.',
    },
    tree: {
      title: 'The tree',
      unit: 'descents',
      how: 'Build such a cube piece by piece at random, and multiply the numbers of choices on the way.',
    },
  };

  const { size, rule } = $derived(analyst);
  const { title, unit, how } = $derived(WORDS[method]);
  const plan = $derived(analyst.plans[method]);
  const inquiry = $derived(analyst.inquiry({ method, size, rule }));
  const found = $derived(analyst.estimate(method, size));
  const question = $derived(inquiry.finding?.question);
  const exact = $derived(analyst.exactCount(size));
</script>

<Card label={title}>
  <h3>{title} <Badge isExact={false} /></h3>
  <p class="muted">{how}</p>
  <div class="row">
    <Choice
      label="How many {unit}"
      options={SAMPLES[method].map((count) => [count, powerOfTen(count)] as const)}
      value={plan.samples}
      onchange={(samples) => (plan.samples = samples)}
    />
    {unit}
    <input
      bind:value={plan.seed}
      inputmode="numeric"
      aria-label="Seed"
      placeholder="Any seed"
      autocomplete="off"
      onkeydown={({ key }) => key === 'Enter' && analyst.runEstimate(method)}
    />
  </div>
  <div><JobBar {analyst} {inquiry} action="Start" onrun={() => analyst.runEstimate(method)} /></div>
  {#if found}
    <p class="reading" data-testid="estimate">
      <b>{found.hits > 0 ? rounded(found.estimate) : 'None found yet'}</b>
      <span>95% interval: {rounded(found.low)} to {rounded(found.high)}</span>
      <span class="muted">
        Hits: {grouped(found.hits)} of <span data-testid="samples">{grouped(found.samples)}</span>.
        Seed {question && 'seed' in question ? question.seed : ''}.
      </span>
    </p>
    <BandChart trace={found.trace} {unit} exact={exact && Number(exact.count)} />
    {#if found.levels.length > 0}
      <LevelChart levels={found.levels} />
      {#if size === '3x3' && rule === 'sides'}
        <p class="muted">
          The earlier study’s first two levels had {EARLIER_LEVELS.map(grouped).join(' and ')} nodes.
          Its later ones were extrapolated.
        </p>
      {/if}
    {/if}
  {/if}
</Card>

<style>
  input {
    flex: 1;
    width: 5em;
    max-width: 9em;
    height: var(--target);
    margin-left: auto;
    padding-inline: 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: none;
  }

  input::placeholder {
    color: var(--muted);
  }

  .reading {
    display: grid;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  b {
    font-size: 1.6rem;
  }
</style>
