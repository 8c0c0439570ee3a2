<script lang="ts">
  import type { Size } from '../../backend';
  import CubePicture from '../../cube2d/CubePicture.svelte';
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

<section class="card" aria-label={t('analyse-answers')}>
  <h2>{t('analyse-question')}</h2>
  <figure>
    <div>
      {#if page.gallery[0]}<CubePicture colours={page.gallery[0]} />{/if}
    </div>
    <figcaption class="muted">{t('analyse-such-a-cube')}</figcaption>
  </figure>
  <div class="stack">
    {#each [...page.sizes].reverse() as size (size)}
      <p><Rich key="analyse-answer-share" values={{ size, ratio: ratioOf(size) }} /></p>
    {/each}
    <p><Rich key="analyse-answer-harder" values={{ two, three }} /></p>
    <small class="muted">
      {t('analyse-answers-note', { rule: t('analyse-rule', { rule: page.rule }) })}
    </small>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'question' 'cube' 'answers' / minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
  }

  h2 {
    grid-area: question;
    font-size: clamp(var(--text-xl), 3.4vw, var(--text-hero));
    text-wrap: balance;
  }

  figure {
    display: grid;
    grid-area: cube;
    place-content: center;
    justify-items: center;
    font-size: var(--text-s);
  }

  figure div {
    width: clamp(120px, 24dvh, 240px);
    aspect-ratio: 1;
  }

  .stack {
    grid-area: answers;
  }

  @media (min-width: 560px) {
    section {
      grid-template: 'question cube' 'answers cube' 1fr / minmax(0, 1fr) auto;
    }
  }

  p {
    font-size: var(--text-l);
    line-height: 1.3;
  }

  p :global(b) {
    color: var(--accent);
  }
</style>
