<script lang="ts">
  import type { Size } from '../../backend';
  import { t } from '../../words';
  import { grouped } from '../../words/format';
  import Digits from '../../words/Digits.svelte';
  import Rich from '../../words/Rich.svelte';
  import type { Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import JobBar from './JobBar.svelte';
  import { oneIn } from './numbers';
  import Results from './Results.svelte';
  import ScopeNote from './ScopeNote.svelte';

  const { page, size }: { page: Analyse; size: Size } = $props();

  const question = $derived(page.headline(size));
  const inquiry = $derived(page.inquiry(question));
</script>

<Card label={t('analyse-size', { size })}>
  <h3>{t('analyse-size', { size })} <Badge accuracy={inquiry.accuracy} /></h3>
  <ScopeNote scope={inquiry.scope} />
  {#if !inquiry.finished}
    <p class="headline" data-testid="headline">
      {inquiry.stop ? t('analyse-not-counted') : t('analyse-one-in', { ratio: '…' })}
    </p>
  {/if}
  <Results {page} {inquiry}>
    {#snippet children({ answer })}
      {#if answer.kind === 'count'}
        <p class="headline" data-testid="headline">
          {t('analyse-one-in', { ratio: oneIn(Number(answer.count), Number(answer.total)) })}
        </p>
        <p>
          <Rich
            key="analyse-exactly"
            values={{ count: grouped(answer.count), total: grouped(answer.total) }}
          >
            {#snippet emphasis(count)}<b class="count" data-testid="count">
                <Digits text={count} />
              </b>{/snippet}
          </Rich>
        </p>
      {/if}
    {/snippet}
    {#snippet job()}
      <JobBar
        {page}
        {inquiry}
        others={page.runningBeside(question)}
        action={t(inquiry.finished ? 'analyse-count-again' : 'analyse-count')}
        onrun={() => page.run(question)}
      />
    {/snippet}
  </Results>
</Card>

<style>
  .count {
    display: block;
    font-size: var(--text-l);
  }

  .headline {
    color: var(--accent);
    font-size: var(--text-hero);
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }
</style>
