<script lang="ts">
  import type { Solution } from '../../backend';
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import { t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Solve } from './solve.svelte';
  import StepList from './StepList.svelte';

  const { page, solution }: { page: Solve; solution: Solution } = $props();
</script>

<section class="card stack" aria-label={t('solve-steps')} inert={page.answers.isLate}>
  <div class="start">
    <CubePicture colours={solution.steps[0]?.before ?? []} />
    <p>
      <Rich key="solve-hold" />
    </p>
  </div>
  <StepList steps={solution.steps} solver={page.answers.solver} />
  <details>
    <summary>{t('solve-letters')}</summary>
    <p>
      <Rich key="solve-notation" />
    </p>
  </details>
</section>

<style>
  .start {
    display: grid;
    grid-template-columns: 88px 1fr;
    align-items: center;
    gap: var(--space-3);
  }
</style>
