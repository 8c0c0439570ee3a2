<script lang="ts">
  import type { Size } from '../backend';
  import type { Analyst } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import { EARLIER_COUNT } from './earlier';
  import JobBar from './JobBar.svelte';
  import { comparedWith, grouped, oneIn } from './numbers';
  import Results from './Results.svelte';
  import { oneInAbout, roundedReading } from './rounding';

  const { analyst, size }: { analyst: Analyst; size: Size } = $props();

  const question = $derived(analyst.headline(size));
  const isExact = $derived(question.method === 'exact');
  const inquiry = $derived(analyst.inquiry(question));
  const exact = $derived(analyst.exactCount(size));
</script>

<Card label="The {size}">
  <h3>The {size} <Badge {isExact} /></h3>
  {#if !inquiry.finished && !inquiry.partial}
    <p class="headline" data-testid="headline">{inquiry.stop ? 'Not counted' : '1 in …'}</p>
  {/if}
  <Results {analyst} {inquiry}>
    {#snippet children({ answer, partial })}
      {#if answer.kind === 'count'}
        <p class="headline" data-testid="headline">
          1 in {oneIn(Number(answer.count), Number(answer.total))}
        </p>
        <p><b data-testid="count">{grouped(answer.count)}</b> of {grouped(answer.total)} cubes.</p>
      {:else if answer.kind === 'estimate'}
        {const { estimate, low, high } = $derived(roundedReading(answer))}
        <p class={['headline', { partial }]} data-testid="headline">
          {answer.hits > 0 ? `1 in ${oneInAbout(answer, Number(answer.total))}` : 'None found'}
        </p>
        <p>
          About <b>{estimate}</b> of {grouped(answer.total)} cubes, with a 95% interval from
          {low} to {high}.
        </p>
      {/if}
    {/snippet}
  </Results>
  <p class="muted">
    {#if analyst.rule === 'sides'}
      An earlier study {size === '2x2' ? 'counted' : 'estimated'}
      {grouped(EARLIER_COUNT[size])}{exact
        ? `, which is ${comparedWith(EARLIER_COUNT[size], Number(exact.count))}`
        : ''}. It judged solvability by parity alone.
    {:else}
      The earlier study did not ask this.
      {#if !isExact}Untwist has no exact method for it, so this is the tree’s estimate.{/if}
    {/if}
  </p>
  <JobBar
    {analyst}
    {inquiry}
    others={analyst.runningBeside({ method: 'exact', size, rule: analyst.rule })}
    action={inquiry.finished ? 'Count again' : 'Count'}
    onrun={() => analyst.run(analyst.headline(size))}
  />
</Card>

<style>
  .headline {
    color: var(--accent);
    font-size: clamp(2.2rem, 5vw, 3.2rem);
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }

  .partial {
    color: var(--muted);
    font-size: 1.6rem;
  }
</style>
