<script lang="ts">
  import { untrack } from 'svelte';

  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import { phone } from '../../widgets/phone';
  import TextEntry from '../../widgets/TextEntry.svelte';
  import { nameOf, say, t } from '../../words';
  import LessonList from '../shared/LessonList.svelte';
  import type { Links } from '../shared/page';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import FaceSteps from './FaceSteps.svelte';
  import GoalDialog from './goal/GoalDialog.svelte';
  import Guide from './Guide.svelte';
  import Net from './Net.svelte';
  import NextFace from './NextFace.svelte';
  import Overview from './Overview.svelte';
  import { painting } from './painting';
  import Palette from './Palette.svelte';
  import Preview from './Preview.svelte';
  import Result from './Result.svelte';
  import ScanCheck from './scan/ScanCheck.svelte';
  import ScanDialog from './scan/ScanDialog.svelte';
  import { photosIn } from './scan/scanner.svelte';
  import type { Solve } from './solve.svelte';
  import StepsCard from './StepsCard.svelte';
  import Toolbar from './Toolbar.svelte';

  const { page, links }: { page: Solve; links: Links } = $props();

  const draft = $derived(page.draft);
  /** On a phone, what follows from a complete cube comes before it. */
  const isAnswerFirst = $derived(phone.current && draft.isFinished);
  let answer: HTMLElement | undefined = $state();
  let seenArrivals = untrack(() => page.entering.arrivals);

  $effect(() => {
    if (page.entering.arrivals !== seenArrivals && phone.current) scrollTo(0, 0);
    seenArrivals = page.entering.arrivals;
  });

  async function solve(): Promise<void> {
    await page.entering.solve();
    if (isAnswerFirst) scrollTo(0, 0);
    else if (draft.blanks === 0) answer?.scrollIntoView({ block: 'nearest' });
  }

  function drop(event: DragEvent): void {
    const photos = photosIn(event.dataTransfer?.files);
    if (photos.length === 0) return;
    event.preventDefault();
    if (page.loading.scanner.request) page.loading.scanner.addPhotos(photos);
    else page.loading.scan(photos);
  }

  function acceptFiles(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
</script>

<svelte:window ondragover={acceptFiles} ondrop={drop} />

{#if page.loading.scanner.request}<ScanDialog
    scanner={page.loading.scanner}
  />{:else if page.answers.goals.start}<GoalDialog
    goals={page.answers.goals}
    layout={draft.layout}
    {links}
  />{/if}

{#snippet result()}
  {#if draft.unsure.length > 0 && draft.isScanned}<ScanCheck {page} />{/if}
  <Result {page} {links} />
  {#if draft.unsure.length === 0 && draft.isScanned}<ScanCheck {page} />{/if}
{/snippet}

{#snippet choice()}
  <PuzzleChoice
    among={puzzles.able('solve')}
    value={draft.puzzle}
    onchange={(puzzle) => page.entering.setPuzzle(puzzle)}
  />
{/snippet}

<main class={{ phone: phone.current }}>
  {#if isAnswerFirst}{@render result()}{/if}
  <section class="card entry" aria-label={t('solve-cube')}>
    {#if phone.current}
      <div class="guide"><Guide {page} compact /></div>
      <div class="one-face">
        <div {@attach painting(page)}><FaceGrid {page} face={draft.face} /></div>
        <div class="beside">
          {@render choice()}
          <Overview {page} />
          <FaceSteps {page} iconOnly />
        </div>
      </div>
      <Palette {page} fills />
      <NextFace {page} onsolve={solve} />
      <Toolbar {page} iconOnly />
    {:else}
      <div class="row spread">
        {@render choice()}
        <Toolbar {page} iconOnly={false} />
        <Button
          label={t('solve-solve')}
          look={draft.isUntouched ? 'plain' : 'primary'}
          onclick={solve}
        />
      </div>
      <div class="whole-net">
        <Net {page}>{#snippet corner()}<Preview {page} />{/snippet}</Net>
      </div>
      <Palette {page} />
    {/if}
  </section>

  <div class="stack" bind:this={answer}>
    {#if !phone.current && !page.answers.solver.solution}
      <section class="card stack" aria-label={t('solve-guide')}>
        <Guide {page} />
        <FaceSteps {page} />
      </section>
    {/if}
    {#if !isAnswerFirst}{@render result()}{/if}
    {#if page.answers.tutor.directions?.lesson}
      <section class="card" aria-label={t('solve-steps')}>
        <LessonList
          lesson={page.answers.tutor.directions.lesson}
          onseek={(done) => page.answers.follow(links, done)}
        />
      </section>
    {:else if page.answers.solver.solution?.length}
      <StepsCard {page} solution={page.answers.solver.solution} />
    {/if}
    {#each page.answers.solvers as [puzzle, solver] (puzzle)}
      {#if puzzle !== draft.puzzle && solver.effort === 'prove'}
        <section class="card row spread" aria-label={t('solve-proof-of', { size: puzzle })}>
          <p>{t('solve-proof-going-on', { size: puzzle })}</p>
          <Button label={t('solve-stop-proving')} onclick={() => page.answers.stop(solver)} />
        </section>
      {/if}
    {/each}
    <section class="card stack" aria-label={t('solve-text')}>
      {#if draft.scramble}
        <p class="muted">
          {t('solve-from-solved', { top: nameOf('white'), front: nameOf('green') })}
          <span class="notation">{draft.scramble}</span>
        </p>
      {/if}
      <TextEntry
        bind:text={() => page.loading.field.text, (text) => (page.loading.field.text = text)}
        error={page.loading.field.error && say(page.loading.field.error)}
        label={t('solve-text-label')}
        placeholder={t('solve-text-placeholder')}
        action={t('solve-load')}
        onsubmit={() => page.loading.loadText()}
      />
    </section>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }

  .entry {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }

  .spread {
    gap: 4px;
  }

  .whole-net {
    --face: min((100cqw - 30px) / 4, max(110px, (100vh - 336px) / 3));
  }

  .phone,
  .phone .entry {
    gap: 8px;
  }

  .guide {
    margin-block: -6px;
  }

  .one-face {
    --face: clamp(153px, min(100cqw - 112px, 100dvh - 356px), 300px);
    display: flex;
    justify-content: center;
    gap: 10px;
  }

  .beside {
    display: grid;
    align-content: space-between;
    width: 102px;
  }

  @media (min-width: 960px) and (min-height: 521px) {
    main {
      grid-template-columns: minmax(0, 1fr) clamp(340px, 33%, 440px);
    }

    .entry {
      position: sticky;
      top: 16px;
    }
  }

  /* A phone held sideways: the face on the left, and all that goes with it on the right. */
  @media (max-height: 520px) and (min-width: 500px) {
    .entry {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
    }

    .one-face {
      --face: clamp(153px, min(100dvh - 44px, 100cqw - 428px), 300px);
      grid-area: 1 / 1 / span 4;
    }
  }

  /* The narrowest of them has room for the face alone on the left. */
  @media (max-height: 520px) and (min-width: 500px) and (max-width: 679px) {
    .one-face {
      flex-direction: column;
      align-items: center;
      gap: 6px;
    }

    .beside {
      gap: 6px;
    }

    .beside > :global(button) {
      display: none;
    }
  }
</style>
