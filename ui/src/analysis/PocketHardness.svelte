<script lang="ts">
  import type { Question } from '../backend';
  import Choice from '../components/Choice.svelte';
  import type { Analyst } from './analyst.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import Histograms from './charts/Histograms.svelte';
  import JobBar from './JobBar.svelte';
  import { grouped, sum } from './numbers';
  import Results from './Results.svelte';
  import RuleNote from './RuleNote.svelte';
  import { METRIC_NAMES } from './topics';

  const { analyst }: { analyst: Analyst } = $props();

  const question: Question = $derived({ method: 'pocket_hardness', metric: analyst.metric });
  const inquiry = $derived(analyst.inquiry(question));
  const unit = $derived(analyst.metric === 'htm' ? 'moves' : 'quarter turns');
</script>

<Card label="Hardness of the 2x2">
  <div class="row spread">
    <h3>Every 2x2 <Badge isExact /></h3>
    <Choice
      label="How moves are counted"
      options={[
        ['htm', METRIC_NAMES.htm],
        ['qtm', METRIC_NAMES.qtm],
      ] as const}
      value={analyst.metric}
      onchange={(metric) => analyst.choose({ metric })}
    />
  </div>
  <RuleNote {analyst} of="hardness" />
  <Results {analyst} {inquiry}>
    {#snippet children({ answer, partial })}
      {#if answer.kind === 'distances' && partial}
        <p>
          The {grouped(sum(answer.all))} cubes within {answer.all.length - 1}
          {unit} of solved, of which {grouped(sum(answer.no_equal_neighbours))} have no equal sides. The
          nearest cubes are no fair sample, so there are no means without the rest.
        </p>
      {:else if answer.kind === 'distances'}
        {const { mean_of_all: all = 0, mean_of_no_equal_neighbours: special = 0 } =
          $derived(answer)}
        <p data-testid="verdict">
          <b>
            {Math.abs(special - all).toFixed(2)}
            {unit}
            {special > all ? 'harder' : 'easier'} on average.
          </b>
          With no equal sides, a shortest solution takes {special.toFixed(4)}
          {unit}, against {all.toFixed(4)} for all cubes.
        </p>
        <Histograms distances={answer} {unit} />
      {/if}
    {/snippet}
  </Results>
  <JobBar
    {analyst}
    {inquiry}
    others={analyst.runningBeside(question)}
    action={inquiry.finished ? 'Solve again' : 'Solve all'}
    onrun={() => analyst.run(question)}
  />
</Card>
