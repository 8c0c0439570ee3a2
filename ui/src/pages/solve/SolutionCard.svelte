<script lang="ts">
  import type { Solution } from '../../backend';
  import { puzzles } from '../../state/puzzles';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import { duration } from '../../words/format';
  import type { Links } from '../shared/page';
  import TableOffer from '../shared/TableOffer.svelte';
  import WayChoice from '../shared/WayChoice.svelte';
  import LessonSummary from './LessonSummary.svelte';
  import PocketOptions from './PocketOptions.svelte';
  import Proof from './Proof.svelte';
  import type { Solve } from './solve.svelte';

  const { page, solution, links }: { page: Solve; solution: Solution; links: Links } = $props();

  const solver = $derived(page.answers.solver);
  const lesson = $derived(page.answers.tutor.directions?.lesson);
  const best = $derived(solver.best ?? solution);
  const isPocket = $derived(puzzles.can(page.draft.puzzle, 'alwaysShortest'));
  const lengthOf = ({ length }: Solution): string =>
    t(isPocket && settings.metric === 'qtm' ? 'solve-quarter-turns' : 'solve-moves', {
      count: length,
    });
</script>

{#snippet elsewhere()}
  <Button label={t('control-open-in-play')} onclick={() => page.answers.openInPlay(links)} />
  <Button label={t('goal-title')} icon="goal" onclick={() => page.showGoal(true)} />
{/snippet}

{#if solution.length === 0}
  <h2 role="status" data-testid="summary">{t('solve-already-solved')}</h2>
  <p class="muted">{t('solve-nothing-to-do')}</p>
  <div class="row">{@render elsewhere()}</div>
{:else}
  <div class="follow">
    <Button
      label={lesson ? t('learn-start') : t('solve-follow', { count: solution.steps.length })}
      icon="play"
      look="primary"
      onclick={() => page.answers.follow(links)}
    />
  </div>
  <WayChoice
    puzzle={page.draft.puzzle}
    teaches={page.answers.tutor.isWanted}
    onchange={(course) => page.answers.chooseWay(course)}
  />
{/if}
{#if lesson}
  <LessonSummary {page} {lesson} {elsewhere} />
{:else if solution.length > 0}
  <div role="status" data-testid="summary" data-settled={!solver.effort && !page.answers.isLate}>
    <h2>{lengthOf(solution)}</h2>
    <p class="muted">
      {t('solve-found-in', { time: duration(solution.microseconds) })}
      {#if solution.optimal}{t('solve-shortest')}{/if}
      {#if solver.effort === 'shorten'}{t('solve-shortening')}{/if}
    </p>
  </div>
  <p class="notation moves" data-testid="solution">{solution.notation}</p>
  <div class="row">
    <Button label={t('solve-copy')} icon="copy" iconOnly onclick={() => page.copyMoves()} />
    {@render elsewhere()}
    {#if solver.effort === 'prove'}
      <Button label={t('solve-stop-proving')} onclick={() => page.answers.stop(solver)} />
    {:else if !best.optimal}
      <Button label={t('solve-prove')} onclick={() => page.answers.prove()} />
    {/if}
  </div>
  {#if !best.optimal && (solver.atLeast > 1 || solver.effort === 'prove')}
    <Proof atLeast={solver.atLeast} atMost={best.length} isRunning={solver.effort === 'prove'} />
    <TableOffer table={page.largeTable} />
  {/if}
  {#if solver.other}
    {const { solution: other, marked } = $derived(solver.other)}
    <div class="row spread other" role="status" data-testid="other">
      {#if other === best}
        <p>
          {t(other.optimal ? 'solve-offer-shortest' : 'solve-offer-shorter', {
            length: lengthOf(other),
          })}
        </p>
        <Button label={t('solve-show-shorter')} onclick={() => solver.takeOther()} />
      {:else}
        <p>{t('solve-offer-marked', { step: (marked ?? 0) + 1, length: lengthOf(other) })}</p>
        <Button label={t('solve-show-marked')} onclick={() => solver.takeOther()} />
      {/if}
    </div>
  {/if}
  {#if isPocket}<PocketOptions {page} alternatives={solution.alternatives} />{/if}
{/if}

<style>
  h2 {
    font-size: 1.15rem;
  }

  .follow {
    --target: 56px;
    display: grid;
    font-size: 1.2rem;
  }

  .other {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }

  .moves {
    padding: 12px 16px;
    border-radius: 12px;
    background: var(--accent-wash);
    font-size: 1.15rem;
  }
</style>
