<!-- The answer: the user's cube, the number of moves, and Start. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { isUnfolded, toggleFold } from '../../state/folds';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import { wide } from '../../widgets/media';
  import MoreButton from '../../widgets/MoreButton.svelte';
  import { say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Links } from '../shared/page';
  import { isSameCube } from '../shared/stickers';
  import Decision from './Decision.svelte';
  import { lengthOf } from './length';
  import Preview from './Preview.svelte';
  import SmallNet from './SmallNet.svelte';
  import type { Solve } from './solve.svelte';

  const { page, links, bar }: { page: Solve; links: Links; bar: Snippet } = $props();

  const { draft, answers, following } = $derived(page);
  const { solution, answer, effort, building } = $derived(answers.solver);
  const { directions } = $derived(answers.tutor);
  const [lesson, steps] = $derived([directions?.lesson, directions?.steps ?? []]);
  const { unused } = $derived(page.loading.scanner);
  const isUnsure = $derived(draft.unsure.length > 0);
  /** How many moves the user has made already. */
  const done = $derived(
    (lesson ? following.underWay(steps, lesson)?.route?.done : answer?.marked) ?? 0,
  );
  const stages = $derived(solution?.steps.filter(({ ends }) => ends).length ?? 0);
  const isCfop = $derived(lesson?.course.method === 'cfop' && puzzles.can(draft.puzzle, 'cfop'));
</script>

<Decision {bar}>
  {#snippet picture()}
    {#if isUnsure && !wide.current}
      <div class="net" role="img" aria-label={t('scan-unsure-picture')}><SmallNet {page} /></div>
    {:else}
      <div class="glow"><Preview {page} /></div>
    {/if}
  {/snippet}
  {#if unused && isSameCube(unused.colours, draft.colours)}
    <p class="note" role="status" data-testid="scan-unused">{say(unused.why)}</p>
  {/if}
  {#if isUnsure}
    <div class="note unsure">
      <p role="status" data-testid="unsure">
        <Rich key="scan-unsure" values={{ count: draft.unsure.length }} />
      </p>
      <Button
        label={t('scan-all-right')}
        look="quiet"
        onclick={() => page.entering.acceptUnsure()}
      />
    </div>
  {/if}
  <div
    role="status"
    data-testid="summary"
    data-settled={solution !== null && !effort && !answers.isLate}
  >
    {#if building !== null}
      <h2>{t('solve-preparing', { puzzle: draft.puzzle })}</h2>
    {:else if !solution}
      <h2 class="length">{t(effort ? 'solve-solving' : 'solve-stopped')}</h2>
    {:else if solution.length === 0}
      <h2>{t('solve-already-solved')}</h2>
    {:else if lesson}
      {const count = $derived(lesson.stages.filter((stage) => stage.steps.length > 0).length)}
      <h2>{t('learn-length', { turns: t('learn-turns', { count: lesson.turns }), count })}</h2>
    {:else}
      <h2 class="length">{lengthOf(solution, draft.puzzle)}</h2>
    {/if}
    <p class="muted line">
      {#if building !== null}
        {t('solve-preparing-once')}
      {:else if done > 0}
        {t('solve-place', { count: done })}
        {#if !lesson && solution?.optimal}{t('solve-shortest')}{/if}
      {:else if lesson}
        {t(isCfop ? 'learn-about-cfop' : 'learn-about-beginner')}
      {:else if solution && draft.isParity}
        {t('parity-explained')}
      {:else if stages > 1}
        {t('solve-in-stages', { count: stages })}
      {:else if solution?.length}
        {t(solution.optimal ? 'solve-shortest' : 'solve-one-at-a-time')}
      {/if}
    </p>
  </div>
  {#if building !== null}<progress
      max="100"
      value={building}
      aria-label={t('solve-preparing', { puzzle: draft.puzzle })}
    ></progress>{/if}
  <div class="beside main">
    {#if building !== null}
      <Button label={t('job-cancel')} large onclick={() => answers.solver.clear()} />
    {:else if !solution && !effort}
      <Button label={t('solve-solve')} look="primary" large onclick={() => page.entering.solve()} />
    {:else if solution?.length === 0}
      <Button label={t('play-another')} look="primary" large onclick={() => page.startAfresh()} />
    {:else}
      {#if done > 0}<Button
          label={t('solve-start-again')}
          large
          onclick={() => answers.follow(links, 0)}
        />{/if}
      <Button
        label={t(done > 0 ? 'control-go-on' : lesson ? 'learn-start' : 'solve-start')}
        look="primary"
        large
        onclick={() => answers.follow(links)}
      />
    {/if}
  </div>
  <div class="beside">
    {#if !wide.current}
      <Button
        label={t(isUnsure ? 'scan-show-unsure' : 'solve-edit')}
        icon="edit"
        look="quiet"
        onclick={() => page.trail.open('enter')}
      />
    {/if}
    <MoreButton
      label={t('control-more')}
      isOpen={isUnfolded('answer')}
      ontoggle={() => toggleFold('answer')}
    />
  </div>
</Decision>

<style>
  .glow {
    position: absolute;
    inset: 0;
    background: radial-gradient(closest-side, var(--sky-glow), transparent);
  }

  .net {
    --face: min(25cqw - 6px, 33cqh - 6px);
  }

  h2 {
    font-size: var(--text-xl);
  }

  .length {
    font-size: min(var(--text-hero), 11vw);
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }

  .line {
    min-height: 1.25em;
    margin-bottom: var(--space-1);
    line-height: 1.25;
    text-wrap: balance;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .note {
    padding-inline: var(--space-3);
    border-radius: var(--radius-control);
    background: var(--card);
    font-size: var(--text-s);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .unsure {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-right: 0;
    text-align: left;
  }
</style>
