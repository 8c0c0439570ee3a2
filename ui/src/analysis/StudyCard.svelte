<script lang="ts">
  import TableOffer from '../components/TableOffer.svelte';
  import type { Analyst } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import Histograms from './charts/Histograms.svelte';
  import JobBar from './JobBar.svelte';
  import { grouped } from './numbers';

  const { analyst }: { analyst: Analyst } = $props();

  const MORE_OF_EACH = 10;

  const inquiry = $derived(analyst.inquiry({ method: 'hardness' }));
  const distances = $derived(
    inquiry.finding?.answer.kind === 'distances' ? inquiry.finding.answer : null,
  );
  const [ordinary = 0, special = 0] = $derived(
    [distances?.all, distances?.no_equal_neighbours].map((counts = []) =>
      counts.reduce((sum, count) => sum + count, 0),
    ),
  );

  function extend(): void {
    const question = inquiry.finding?.question;
    if (question?.method === 'hardness')
      analyst.run({ ...question, samples: Math.min(ordinary, special) + MORE_OF_EACH });
  }
</script>

<Card label="Hardness of the 3x3">
  <h3><span>Random 3x3s <Badge isExact={false} /></span></h3>
  {#if distances?.margins}
    {const margins = $derived(distances.margins)}
    <p>
      <b>{margins.verdict}</b>
      Their mean is {distances.mean_of_no_equal_neighbours.toFixed(3)} ± {margins.no_equal_neighbours.toFixed(
        3,
      )} moves, against {distances.mean_of_all.toFixed(3)} ± {margins.all.toFixed(3)} for all cubes.
    </p>
    <Histograms {distances} unit="moves" />
    <p class="muted">
      <span data-testid="study-cubes">{grouped(ordinary + special)}</span> cubes, half of each kind, each
      solved in the fewest moves. The study comes with Untwist, and this device can add to it.
    </p>
  {/if}
  <TableOffer table={analyst.largeTable} />
  <JobBar {analyst} {inquiry} action="Solve {2 * MORE_OF_EACH} more" onrun={extend} />
</Card>

<style>
  h3 {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }
</style>
