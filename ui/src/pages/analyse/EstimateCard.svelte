<script lang="ts">
  import Choice from '../../widgets/Choice.svelte';
  import { t } from '../../words';
  import type { Analyse, Method } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import EstimateResult from './EstimateResult.svelte';
  import JobBar from './JobBar.svelte';
  import { powerOfTen } from './numbers';
  import Results from './Results.svelte';
  import ScopeNote from './ScopeNote.svelte';

  const { page, method }: { page: Analyse; method: Method } = $props();

  const WORDS = {
    sample: { title: 'analyse-sampling', how: 'analyse-sampling-how' },
    tree: { title: 'analyse-tree', how: 'analyse-tree-how' },
  } as const;

  const { size, rule } = $derived(page);
  const { title, how } = $derived(WORDS[method]);
  const unit = $derived(t('analyse-samples', { method }));
  const plan = $derived(page.plans[method]);
  const inquiry = $derived(page.inquiry({ method, size, rule }));
  const isBadSeed = $derived(page.seed(method) === null);
  const seedHelpId = $props.id();
</script>

<Card label={t(title)}>
  <h3>{t(title)} <Badge accuracy={inquiry.accuracy} /></h3>
  <ScopeNote scope={inquiry.scope} />
  <p class="muted">{t(how)}</p>
  <div class="row">
    <Choice
      label={t('analyse-how-many', { method })}
      options={page.choices[method].choices.map((count) => [count, powerOfTen(count)] as const)}
      value={plan.samples}
      onchange={(samples) => (plan.samples = samples)}
    />
    {unit}
    <input
      bind:value={plan.seed}
      inputmode="numeric"
      aria-label={t('analyse-seed')}
      placeholder={t('analyse-any-seed')}
      autocomplete="off"
      aria-invalid={isBadSeed}
      aria-describedby={isBadSeed ? seedHelpId : undefined}
      onkeydown={({ key }) => key === 'Enter' && page.runEstimate(method)}
    />
  </div>
  {#if isBadSeed}
    <p id={seedHelpId} role="alert" class="refusal">
      {t('analyse-bad-seed')}
    </p>
  {/if}
  <div>
    <JobBar
      {page}
      {inquiry}
      isAboveResults
      others={page.runningBeside({ method, size, rule })}
      action={t('analyse-start')}
      onrun={() => page.runEstimate(method)}
    />
  </div>
  <Results {page} {inquiry}>
    {#snippet children(finding, source)}
      <EstimateResult
        {finding}
        {source}
        {unit}
        isRunning={inquiry.asked !== null}
        exact={page.exactCount(size)}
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
    padding-inline: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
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
    font-size: var(--text-s);
  }
</style>
