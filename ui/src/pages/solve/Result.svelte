<script lang="ts">
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import Confirmation from './Confirmation.svelte';
  import Introduction from './Introduction.svelte';
  import ProblemCard from './ProblemCard.svelte';
  import SolutionCard from './SolutionCard.svelte';
  import type { Solve } from './solve.svelte';

  const { page, links }: { page: Solve; links: Links } = $props();

  const { draft } = $derived(page);
  const { solver } = $derived(page.answers);
  const problem = $derived(draft.problem ?? solver.problem);
  const inferred = $derived(draft.colours.filter((_, sticker) => draft.isInferred(sticker)).length);
</script>

<section class="card stack" aria-label={t('solve-result')} aria-busy={page.answers.isLate}>
  {#if draft.problem && draft.blanks === 0 && !draft.isFinished}
    <h2>{t('solve-tap-on')}</h2>
  {:else if problem}
    <ProblemCard {page} {problem} />
  {/if}
  {#if draft.needsConfirming}
    <Confirmation {page} />
  {:else if solver.solution}
    <SolutionCard {page} {links} solution={solver.solution} />
  {:else if draft.blanks > 0}
    <Introduction {draft} />
  {:else if !problem}
    <h2>{t('solve-solving')}</h2>
  {/if}
  {#if inferred > 0 && !draft.needsConfirming}
    <p class="check" data-testid="inferred">
      <span class="ring"></span>
      <span> {t('solve-inferred', { count: inferred })}</span>
    </p>
  {/if}
</section>

<style>
  /* An answer for the cube before fades out, unless the new one comes too soon to tell. */
  [aria-busy='true'] {
    opacity: 0.35;
    pointer-events: none;
    transition: opacity 120ms 150ms;
  }

  .check {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--raised);
    font-size: 0.9rem;
  }

  .ring {
    flex: none;
    width: 22px;
    height: 22px;
    border: 2px dashed currentColor;
    border-radius: 50%;
  }
</style>
