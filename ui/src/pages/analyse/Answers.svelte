<script lang="ts">
  import type { Size } from '../../backend';
  import { t } from '../../words';
  import { fixed } from '../../words/format';
  import Rich from '../../words/Rich.svelte';
  import type { Analyse } from './analyse.svelte';
  import type { Subject } from './inquiry.svelte';
  import { oneIn } from './numbers';

  const { page }: { page: Analyse } = $props();

  const PENDING = '…';

  function ratioOf(size: Size): string {
    const answer = page.exactCount(size);
    return answer ? oneIn(Number(answer.count), Number(answer.total)) : PENDING;
  }

  function extraMoves(subject: Subject, decimals: number): string {
    const answer = page.inquiry(subject).finished?.answer;
    if (answer?.kind !== 'distances') return PENDING;
    return fixed((answer.mean_of_no_equal_neighbours ?? 0) - (answer.mean_of_all ?? 0), decimals);
  }

  const two = $derived(extraMoves({ ...page.pocketHardness, metric: 'htm' }, 2));
  const three = $derived(extraMoves(page.study, 1));
</script>

<section class="card stack" aria-label={t('analyse-answers')}>
  {#each [...page.sizes].reverse() as size (size)}
    <p><Rich key="analyse-answer-share" values={{ size, ratio: ratioOf(size) }} /></p>
  {/each}
  <p><Rich key="analyse-answer-harder" values={{ two, three }} /></p>
  <small class="muted">
    {t('analyse-answers-note', { rule: t('analyse-rule', { rule: page.rule }) })}
  </small>
</section>

<style>
  p {
    font-size: clamp(1.1rem, 2vw, 1.35rem);
    line-height: 1.3;
  }

  p :global(b) {
    color: var(--accent);
  }
</style>
