<script lang="ts">
  import type { Size } from '../../backend';
  import { t } from '../../words';
  import { grouped } from '../../words/format';
  import Rich from '../../words/Rich.svelte';
  import type { Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import JobBar from './JobBar.svelte';
  import { oneIn } from './numbers';
  import Results from './Results.svelte';
  import { oneInAbout, roundedReading } from './rounding';

  const { page, size }: { page: Analyse; size: Size } = $props();

  const question = $derived(page.headline(size));
  const isExact = $derived(question.method === 'exact');
  const inquiry = $derived(page.inquiry(question));
</script>

<Card label={t('analyse-size', { size })}>
  <h3>{t('analyse-size', { size })} <Badge {isExact} /></h3>
  {#if !inquiry.finished && !inquiry.partial}
    <p class="headline" data-testid="headline">
      {inquiry.stop ? t('analyse-not-counted') : t('analyse-one-in', { ratio: '…' })}
    </p>
  {/if}
  <Results {page} {inquiry}>
    {#snippet children({ answer, partial })}
      {#if answer.kind === 'count'}
        <p class="headline" data-testid="headline">
          {t('analyse-one-in', { ratio: oneIn(Number(answer.count), Number(answer.total)) })}
        </p>
        <p>
          <Rich
            key="analyse-exactly"
            values={{ count: grouped(answer.count), total: grouped(answer.total) }}
          >
            {#snippet emphasis(count)}<b data-testid="count">{count}</b>{/snippet}
          </Rich>
        </p>
      {:else if answer.kind === 'estimate'}
        {const { estimate, low, high } = $derived(roundedReading(answer))}
        <p class={['headline', { partial }]} data-testid="headline">
          {answer.hits > 0
            ? t('analyse-one-in', { ratio: oneInAbout(answer, Number(answer.total)) })
            : t('analyse-none')}
        </p>
        <p>
          <Rich
            key="analyse-about"
            values={{ estimate, total: grouped(answer.total), low, high }}
          />
        </p>
      {/if}
    {/snippet}
  </Results>
  {#if !isExact}<p class="muted">{t('analyse-no-exact-method')}</p>{/if}
  <JobBar
    {page}
    {inquiry}
    others={page.runningBeside({ method: 'exact', size, rule: page.rule })}
    action={t(inquiry.finished ? 'analyse-count-again' : 'analyse-count')}
    onrun={() => page.run(page.headline(size))}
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
