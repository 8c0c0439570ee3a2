<script lang="ts">
  import type { Finding } from '../backend';
  import TableOffer from '../components/TableOffer.svelte';
  import { MORE_OF_EACH, type Analyst } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import Histograms from './charts/Histograms.svelte';
  import JobBar from './JobBar.svelte';
  import { grouped, sum } from './numbers';
  import Results from './Results.svelte';
  import { withMargin } from './rounding';
  import RuleNote from './RuleNote.svelte';

  const { analyst }: { analyst: Analyst } = $props();

  const inquiry = $derived(analyst.inquiry({ method: 'hardness' }));
  const latest = $derived(inquiry.partial ?? inquiry.finished);

  function cubesOf({ answer }: Finding): string {
    return grouped(
      answer.kind === 'distances' ? sum([...answer.all, ...answer.no_equal_neighbours]) : 0,
    );
  }
</script>

<Card label="Hardness of the 3x3">
  <h3><span>Random 3x3s <Badge isExact={false} /></span></h3>
  <RuleNote {analyst} of="hardness" />
  <Results {analyst} {inquiry}>
    {#snippet children(finding)}
      {const { answer } = $derived(finding)}
      {#if answer.kind === 'distances' && answer.margins}
        {const margins = $derived(answer.margins)}
        <p>
          <b>{margins.verdict}</b>
          Their mean is {withMargin(
            answer.mean_of_no_equal_neighbours ?? 0,
            margins.no_equal_neighbours,
          )}
          moves, against {withMargin(answer.mean_of_all ?? 0, margins.all)} for all cubes.
          {#if inquiry.partial}That is from {cubesOf(finding)} cubes.{/if}
        </p>
        {#if !finding.partial}<Histograms distances={answer} unit="moves" />{/if}
      {/if}
    {/snippet}
  </Results>
  {#if latest}
    <p class="muted">
      <span data-testid="study-cubes">{cubesOf(latest)}</span> cubes, of the two kinds in turn, have each
      been solved in the fewest moves. The study comes with Untwist, and this device can add to it.
    </p>
  {/if}
  <TableOffer table={analyst.largeTable} />
  <JobBar
    {analyst}
    {inquiry}
    action="Solve {2 * MORE_OF_EACH} more"
    onrun={() => analyst.extendStudy()}
  />
</Card>

<style>
  h3 {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }
</style>
