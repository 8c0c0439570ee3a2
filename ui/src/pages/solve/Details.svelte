<!-- What lies one tap beyond the answer: notation, lessons, goals and proofs. -->
<script lang="ts">
  import type { Solution } from '../../backend';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import { nameOf, t } from '../../words';
  import { duration } from '../../words/format';
  import CourseOptions from '../shared/CourseOptions.svelte';
  import LessonList from '../shared/LessonList.svelte';
  import type { Links } from '../shared/page';
  import TableOffer from '../shared/TableOffer.svelte';
  import WayChoice from '../shared/WayChoice.svelte';
  import { lengthOf } from './length';
  import PocketOptions from './PocketOptions.svelte';
  import Proof from './Proof.svelte';
  import type { Solve } from './solve.svelte';
  import StepsCard from './StepsCard.svelte';

  const { page, solution, links }: { page: Solve; solution: Solution; links: Links } = $props();

  const {
    answers,
    draft: { puzzle, scramble },
  } = $derived(page);
  const { solver, tutor } = $derived(answers);
  const lesson = $derived(tutor.directions?.lesson);
  const best = $derived(solver.best ?? solution);
  const canAim = $derived(puzzles.can(puzzle, 'aim'));
  const hasMoves = $derived(solution.length > 0);
</script>

<section class="card stack" aria-label={t('solve-details')}>
  {#if hasMoves && puzzles.can(puzzle, 'teach')}<WayChoice
      {puzzle}
      teaches={tutor.isWanted}
      onchange={(course) => answers.chooseWay(course)}
    />{/if}
  {#if hasMoves && !lesson}
    <p class="notation moves" data-testid="solution">{solution.notation}</p>
    <p class="muted">
      {t('solve-found-in', { time: duration(solution.microseconds) })}
      {#if solver.effort === 'shorten'}{t('solve-shortening')}{/if}
    </p>
  {/if}
  <div class="row">
    {#if hasMoves}<Button
        label={t('solve-copy')}
        icon="copy"
        onclick={() => page.copyMoves()}
      />{/if}
    <Button label={t('control-open-in-play')} onclick={() => answers.openInPlay(links)} />
    {#if canAim}<Button
        label={t('goal-title')}
        icon="goal"
        onclick={() => page.showGoal(true)}
      />{/if}
    {#if solver.effort === 'prove'}
      <Button label={t('solve-stop-proving')} onclick={() => answers.stop(solver)} />
    {:else if canAim && !best.optimal && !lesson}
      <Button label={t('solve-prove')} onclick={() => answers.prove()} />
    {/if}
  </div>
  {#if lesson}
    <CourseOptions {puzzle} onchange={(course) => answers.chooseWay(course)} />
  {:else if hasMoves}
    {#if canAim && !best.optimal && (solver.atLeast > 1 || solver.effort === 'prove')}
      <Proof atLeast={solver.atLeast} atMost={best.length} isRunning={solver.effort === 'prove'} />
      <TableOffer table={page.largeTable} />
    {/if}
    {#if solver.other}
      {const { solution: other, marked } = $derived(solver.other)}
      <div class="row spread other" role="status" data-testid="other">
        {#if other === best}
          <p>
            {t(other.optimal ? 'solve-offer-shortest' : 'solve-offer-shorter', {
              length: lengthOf(other, puzzle),
            })}
          </p>
          <Button label={t('solve-show-shorter')} onclick={() => solver.takeOther()} />
        {:else}
          <p>
            {t('solve-offer-marked', { step: (marked ?? 0) + 1, length: lengthOf(other, puzzle) })}
          </p>
          <Button label={t('solve-show-marked')} onclick={() => solver.takeOther()} />
        {/if}
      </div>
    {/if}
    {#if puzzles.can(puzzle, 'alwaysShortest')}<PocketOptions
        {page}
        alternatives={solution.alternatives}
      />{/if}
  {/if}
  {#if scramble}
    <p class="muted">
      {t('solve-from-solved', { top: nameOf('white'), front: nameOf('green') })}
      <span class="notation" data-testid="scramble">{scramble}</span>
    </p>
  {/if}
</section>
{#if lesson}
  <section class="card" aria-label={t('solve-steps')}>
    <LessonList {lesson} onseek={(done) => answers.follow(links, done)} />
  </section>
{:else if hasMoves}
  <StepsCard {page} {solution} />
{/if}

<style>
  .other {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
  }

  .moves {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-control);
    background: var(--accent-wash);
    font-size: var(--text-l);
  }
</style>
