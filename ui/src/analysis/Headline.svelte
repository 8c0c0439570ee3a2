<script lang="ts">
  import type { Size } from '../backend';
  import type { Analyst } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import { EARLIER_COUNT } from './earlier';
  import JobBar from './JobBar.svelte';
  import { comparedWith, grouped, oneIn, rounded } from './numbers';

  const { analyst, size }: { analyst: Analyst; size: Size } = $props();

  const question = $derived(analyst.headline(size));
  const isExact = $derived(question.method === 'exact');
  const inquiry = $derived(analyst.inquiry(question));
  const exact = $derived(analyst.exactCount(size));
  const estimate = $derived(isExact ? null : analyst.estimate('tree', size));
  const count = $derived(Number(exact?.count ?? estimate?.estimate ?? 0));
  const total = $derived(exact?.total ?? estimate?.total ?? '0');
</script>

<Card label="The {size}">
  <h3>The {size} <Badge {isExact} /></h3>
  <p class="headline" data-testid="headline">
    {count > 0 ? `1 in ${oneIn(count, Number(total), isExact)}` : '1 in …'}
  </p>
  {#if exact}
    <p><b data-testid="count">{grouped(exact.count)}</b> of {grouped(total)} cubes.</p>
  {:else if estimate}
    <p>
      About <b>{rounded(count, 3)}</b> of {grouped(total)} cubes, with a 95% interval from
      {rounded(estimate.low, 3)} to {rounded(estimate.high, 3)}.
    </p>
  {/if}
  <p class="muted">
    {#if analyst.rule === 'sides'}
      An earlier study {size === '2x2' ? 'counted' : 'estimated'}
      {grouped(EARLIER_COUNT[size])}{exact
        ? `, which is ${comparedWith(EARLIER_COUNT[size], count)}`
        : ''}. It judged solvability by parity alone.
    {:else}
      The earlier study did not ask this.
      {#if !isExact}Untwist has no exact method for it, so this is the tree’s estimate.{/if}
    {/if}
  </p>
  <JobBar
    {analyst}
    {inquiry}
    action={inquiry.finding ? 'Count again' : 'Count'}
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
</style>
