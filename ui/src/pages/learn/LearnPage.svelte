<script lang="ts">
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import CourseOptions from '../shared/CourseOptions.svelte';
  import { chosenCourse } from '../shared/lesson';
  import type { Links } from '../shared/page';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import { STREAK_TO_LEARN } from '../shared/streaks';
  import WayChoice from '../shared/WayChoice.svelte';
  import DrillList from './DrillList.svelte';
  import type { Learn } from './learn.svelte';
  import PrimerDialog from './PrimerDialog.svelte';

  const { page, links }: { page: Learn; links: Links } = $props();

  const { puzzle } = $derived(page);
  const layout = $derived(puzzles.layout(puzzle));
  const hasCfop = $derived(puzzles.can(puzzle, 'cfop'));
</script>

<main>
  <ScreenBar {links} title={t('learn-page')} />
  <div class="cards">
    <section class="card stack" aria-label={t('learn-lessons')}>
      <div class="opening">
        <CubePicture colours={layout.solved.colours} />
        <div>
          <h2>{t('learn-promise')}</h2>
          <p class="muted">
            {t(
              hasCfop && chosenCourse().method === 'cfop'
                ? 'learn-about-cfop'
                : 'learn-about-beginner',
            )}
          </p>
        </div>
      </div>
      <div class="choices">
        <PuzzleChoice
          among={puzzles.able('teach')}
          value={puzzle}
          onchange={(chosen) => page.choosePuzzle(chosen)}
        />
        <div>
          <WayChoice
            {puzzle}
            teaches
            isForLessons
            onchange={(course) => page.chooseCourse(course)}
          />
        </div>
      </div>
      <Button
        label={t('learn-with-mine')}
        look="primary"
        large
        onclick={() => page.startLesson(links, 'solve')}
      />
      <Button label={t('learn-on-screen')} onclick={() => page.startLesson(links, 'play')} />
      <Button label={t('solve-letters')} onclick={() => (page.showsPrimer = true)} />
      <CourseOptions {puzzle} onchange={(course) => page.chooseCourse(course)} />
    </section>
    <section class="card stack" aria-label={t('learn-practise')}>
      <div>
        <h2>{t('learn-practise')}</h2>
        <p class="muted">{t('learn-practise-how', { count: STREAK_TO_LEARN })}</p>
      </div>
      <DrillList drills={page.drills} onstart={(drill) => page.practise(links, drill)} />
    </section>
  </div>
</main>
{#if page.showsPrimer}<PrimerDialog
    primer={page.primer}
    {layout}
    onclose={() => (page.showsPrimer = false)}
  />{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    align-items: start;
    gap: var(--space-3);
    max-width: 1040px;
    margin-inline: auto;
  }

  .opening {
    display: grid;
    grid-template-columns: clamp(64px, 24%, 128px) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    min-height: 7.5rem;
  }

  .opening h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  .opening p {
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .choices > div {
    flex: auto;
  }
</style>
