<script lang="ts">
  import { untrack } from 'svelte';

  import { puzzles } from '../../state/puzzles';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { focusHeading } from '../../widgets/keys';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import Chapter from './course/Chapter.svelte';
  import MethodPage from './course/MethodPage.svelte';
  import Path from './course/Path.svelte';
  import type { Learn } from './learn.svelte';
  import { learnerNames } from './learners';
  import LearnersDialog from './LearnersDialog.svelte';
  import LessonsView from './lessons/LessonsView.svelte';
  import CaseDialog from './trainer/CaseDialog.svelte';
  import Recognising from './trainer/Recognising.svelte';
  import Timing from './trainer/Timing.svelte';
  import TrainerView from './trainer/TrainerView.svelte';

  const { page, links }: { page: Learn; links: Links } = $props();

  const { course, lessons, trainer, puzzle, view } = $derived(page);
  const name = $derived(learnerNames(course.path).find(([id]) => id === (settings.learner ?? 0)));
  const screen = $derived(
    course.slide ? 'chapter' : course.showsMethod ? 'method' : (trainer.drill ?? 'home'),
  );
  let seenScreen = untrack(() => screen);

  $effect(() => {
    if (screen !== seenScreen) untrack(focusHeading);
    seenScreen = screen;
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || page.enter()} />

{#if course.slide}
  <Chapter {course} slide={course.slide} {links} />
{:else if screen === 'method'}
  <MethodPage {course} {puzzle} {links} />
{:else if screen === 'time'}
  <Timing {trainer} {links} />
{:else if screen === 'look'}
  <Recognising {trainer} {links} />
{:else}
  <main>
    <ScreenBar {links} title={t('learn-page')} />
    <div class="choices">
      <div class="views">
        <Choice
          label={t('course-views')}
          options={[
            ['course', t('course-title')],
            ['lessons', t('learn-lessons')],
            ['trainer', t('trainer-title')],
          ] as const}
          value={view}
          fills
          onchange={(chosen) => page.show(chosen)}
        />
      </div>
      <div class="row spread">
        <Button
          label={name?.[1] ?? t('course-unnamed', { number: 1 })}
          title={t('course-who')}
          icon="person"
          aria-haspopup="dialog"
          data-testid="learner"
          onclick={() => (page.showsLearners = true)}
        />
        {#if view !== 'trainer'}
          <PuzzleChoice
            among={puzzles.able('teach')}
            value={puzzle}
            onchange={(chosen) => page.choosePuzzle(chosen)}
          />
        {/if}
      </div>
    </div>
    <div class="cards">
      {#if view === 'lessons'}
        <LessonsView {lessons} {puzzle} {links} />
      {:else if view === 'trainer'}
        <TrainerView {trainer} />
      {:else if course.path}
        <Path {course} path={course.path} />
      {/if}
    </div>
  </main>
{/if}
{#if page.showsLearners}
  <LearnersDialog {page} onclose={() => (page.showsLearners = false)} />
{:else if trainer.opened}
  <CaseDialog {trainer} shown={trainer.opened} />
{/if}

<style>
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
  }

  .choices,
  .cards {
    display: grid;
    align-items: start;
    gap: var(--space-3);
    max-width: 1040px;
    margin-inline: auto;
  }

  .choices {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    row-gap: var(--space-2);
    margin-bottom: var(--space-2);
  }

  .views {
    display: flex;
  }

  .row > :global(button) {
    overflow-wrap: anywhere;
  }
</style>
