<script lang="ts">
  import type { Question } from '../backend';
  import Choice from '../components/Choice.svelte';
  import type { Analyst } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import Histograms from './charts/Histograms.svelte';
  import JobBar from './JobBar.svelte';

  const { analyst }: { analyst: Analyst } = $props();

  const question: Question = $derived({ method: 'pocket_hardness', metric: analyst.metric });
  const inquiry = $derived(analyst.inquiry(question));
  const answer = $derived(inquiry.finding?.answer);
  const unit = $derived(analyst.metric === 'htm' ? 'moves' : 'quarter turns');
</script>

<Card label="Hardness of the 2x2">
  <div class="row spread">
    <h3>Every 2x2 <Badge isExact /></h3>
    <Choice
      label="How moves are counted"
      options={[
        ['htm', 'Half turns'],
        ['qtm', 'Quarters'],
      ] as const}
      value={analyst.metric}
      onchange={(metric) => analyst.choose({ metric })}
    />
  </div>
  {#if answer?.kind === 'distances'}
    {const gap = $derived(answer.mean_of_no_equal_neighbours - answer.mean_of_all)}
    {#if inquiry.partial}<p>The nearest states so far. The verdict needs them all.</p>{:else}<p
        data-testid="verdict"
      >
        <b>{Math.abs(gap).toFixed(2)} {unit} {gap > 0 ? 'harder' : 'easier'} on average.</b>
        With no equal sides, a shortest solution takes {answer.mean_of_no_equal_neighbours.toFixed(
          4,
        )}
        {unit}, against {answer.mean_of_all.toFixed(4)} for all cubes.
      </p>{/if}
    <Histograms distances={answer} {unit} />
  {/if}
  <JobBar
    {analyst}
    {inquiry}
    action={answer ? 'Solve again' : 'Solve all'}
    onrun={() => analyst.run(question)}
  />
</Card>
