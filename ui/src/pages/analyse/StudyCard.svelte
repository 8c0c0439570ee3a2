<script lang="ts">
  import type { Finding } from '../../backend';
  import { digits, say, t } from '../../words';
  import { grouped } from '../../words/format';
  import Rich from '../../words/Rich.svelte';
  import TableOffer from '../shared/TableOffer.svelte';
  import { MORE_OF_EACH, type Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import LengthChart from './charts/LengthChart.svelte';
  import JobBar from './JobBar.svelte';
  import { sum } from './numbers';
  import Results from './Results.svelte';
  import ScopeNote from './ScopeNote.svelte';

  const { page }: { page: Analyse } = $props();

  const inquiry = $derived(page.inquiry(page.study));
  const latest = $derived(inquiry.partial ?? inquiry.finished);

  function cubesOf({ answer }: Finding): string {
    return grouped(
      answer.kind === 'distances' ? sum([...answer.all, ...answer.no_equal_neighbours]) : 0,
    );
  }
</script>

<Card label={t('analyse-hardness', { size: inquiry.scope.size })}>
  <h3><span>{t('analyse-study')} <Badge accuracy={inquiry.accuracy} /></span></h3>
  <ScopeNote scope={inquiry.scope} />
  <Results {page} {inquiry}>
    {#snippet children(finding, source)}
      {const { answer } = $derived(finding)}
      {const [all, special] = $derived(
        finding.rounded.means.map((it) => it.map(digits).join(' ± ')),
      )}
      {#if answer.kind === 'distances' && all && special}
        <p>
          <b>{finding.verdict && say(finding.verdict)}</b>
          {t('analyse-study-means', { special, all })}
          {t('analyse-study-from', { cubes: cubesOf(finding) })}
        </p>
        {#if !finding.partial}<LengthChart
            {source}
            distances={answer}
            unit={t('analyse-unit', { metric: 'htm' })}
          />{/if}
      {/if}
    {/snippet}
    {#snippet job()}
      {#if latest}
        <p class="muted">
          <Rich key="analyse-study-size" values={{ cubes: cubesOf(latest) }}>
            {#snippet emphasis(cubes)}<span data-testid="study-cubes">{cubes}</span>{/snippet}
          </Rich>
        </p>
      {/if}
      <TableOffer table={page.largeTable} />
      <JobBar
        {page}
        {inquiry}
        others={page.runningBeside(page.study)}
        action={t('analyse-study-more', { count: 2 * MORE_OF_EACH })}
        onrun={() => page.extendStudy()}
      />
    {/snippet}
  </Results>
</Card>

<style>
  h3 {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }
</style>
