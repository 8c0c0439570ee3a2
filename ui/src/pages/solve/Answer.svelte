<!-- What follows from a whole cube: its fault, a question about it, or its solution. -->
<script lang="ts">
  import { isUnfolded } from '../../state/folds';
  import { wide } from '../../widgets/media';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import Confirmation from './Confirmation.svelte';
  import Details from './Details.svelte';
  import Fault from './Fault.svelte';
  import type { Solve } from './solve.svelte';
  import Verdict from './Verdict.svelte';

  const { page, links }: { page: Solve; links: Links } = $props();

  const { draft, answers } = $derived(page);
  const { solution } = $derived(answers.solver);
  const problem = $derived(draft.problem ?? answers.solver.problem);
</script>

{#snippet bar()}
  {#if !wide.current}
    <ScreenBar
      {links}
      shares={!problem && !draft.needsConfirming}
      back={{ label: t('play-back'), icon: 'previous', go: () => page.trail.back() }}
    />
  {/if}
{/snippet}

<section
  class="stack"
  aria-label={t('solve-result')}
  aria-busy={answers.isLate && solution !== null}
>
  {#if problem}
    <Fault {page} {problem} {bar} />
  {:else if draft.needsConfirming}
    <Confirmation {page} {bar} />
  {:else}
    <Verdict {page} {links} {bar} --share={isUnfolded('answer') ? 0.6 : 1} />
    {#if solution && isUnfolded('answer')}<Details {page} {solution} {links} />{/if}
  {/if}
</section>

<style>
  /* An answer for the cube before fades out, unless the new one comes too soon to tell. */
  [aria-busy='true'] {
    opacity: 0.35;
    pointer-events: none;
    transition: opacity 120ms 150ms;
  }
</style>
