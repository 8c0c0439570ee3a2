<!-- A proof goes on while another puzzle is shown, and can be stopped from there. -->
<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();
</script>

{#each page.answers.solvers as [puzzle, solver] (puzzle)}
  {#if puzzle !== page.draft.puzzle && solver.effort === 'prove'}
    <section class="card row spread" aria-label={t('solve-proof-of', { size: puzzle })}>
      <p>{t('solve-proof-going-on', { size: puzzle })}</p>
      <Button label={t('solve-stop-proving')} onclick={() => page.answers.stop(solver)} />
    </section>
  {/if}
{/each}
