<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import { SAMPLES, type Analyst, type Method } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import EstimateResult from './EstimateResult.svelte';
  import JobBar from './JobBar.svelte';
  import { powerOfTen } from './numbers';
  import Results from './Results.svelte';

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
  const isBadSeed = $derived(analyst.seed(method) === null);
  const seedHelpId = $props.id();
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
      aria-invalid={isBadSeed}
      aria-describedby={isBadSeed ? seedHelpId : undefined}
      onkeydown={({ key }) => key === 'Enter' && analyst.runEstimate(method)}
    />
  </div>
  {#if isBadSeed}
    <p id={seedHelpId} role="alert" class="refusal">
      A seed is a whole number below 2⁶⁴. Leave it empty for a random one.
    </p>
  {/if}
  <div>
    <JobBar
      {analyst}
      {inquiry}
      others={analyst.runningBeside({ method, size, rule })}
      action="Start"
      onrun={() => analyst.runEstimate(method)}
    />
  </div>
  <Results {analyst} {inquiry} partialFirst>
    {#snippet children(finding)}
      <EstimateResult
        {finding}
        {unit}
        isRunning={inquiry.asked !== null}
        exact={analyst.exactCount(size)}
      />
    {/snippet}
  </Results>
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

  input[aria-invalid='true'] {
    border-color: var(--danger);
  }

  .refusal {
    color: var(--danger);
    font-size: 0.85rem;
  }
</style>
