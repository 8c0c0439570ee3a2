<script lang="ts">
  import type { Puzzle } from '../../../backend';
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import { puzzles } from '../../../state/puzzles';
  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import CourseOptions from '../../shared/CourseOptions.svelte';
  import { chosenCourse } from '../../shared/lesson';
  import type { Links } from '../../shared/page';
  import { STREAK_TO_LEARN } from '../../shared/streaks';
  import WayChoice from '../../shared/WayChoice.svelte';
  import DrillList from './DrillList.svelte';
  import type { Lessons } from './lessons.svelte';
  import PrimerDialog from './PrimerDialog.svelte';

  const { lessons, puzzle, links }: { lessons: Lessons; puzzle: Puzzle; links: Links } = $props();

  const layout = $derived(puzzles.layout(puzzle));
  const hasCfop = $derived(puzzles.can(puzzle, 'cfop'));
</script>

<section class="card stack" aria-label={t('learn-lessons')}>
  <div class="opening">
    <CubePicture colours={layout.solved.colours} />
    <div>
      <h2>{t('learn-promise')}</h2>
      <p class="muted">
        {t(
          hasCfop && chosenCourse().method === 'cfop' ? 'learn-about-cfop' : 'learn-about-beginner',
        )}
      </p>
    </div>
  </div>
  {#if hasCfop}
    <WayChoice {puzzle} teaches isForLessons onchange={(course) => lessons.chooseCourse(course)} />
  {/if}
  <Button
    label={t('learn-with-mine')}
    look="primary"
    large
    onclick={() => lessons.start(links, 'solve')}
  />
  <Button label={t('learn-on-screen')} onclick={() => lessons.start(links, 'play')} />
  <Button label={t('solve-letters')} onclick={() => (lessons.showsPrimer = true)} />
  <CourseOptions {puzzle} onchange={(course) => lessons.chooseCourse(course)} />
</section>
<section class="card stack" aria-label={t('learn-practise')}>
  <div>
    <h2>{t('learn-practise')}</h2>
    <p class="muted">{t('learn-practise-how', { count: STREAK_TO_LEARN })}</p>
  </div>
  <DrillList drills={lessons.drills} onstart={(drill) => lessons.practise(links, drill)} />
</section>
{#if lessons.showsPrimer}<PrimerDialog
    primer={lessons.primer}
    {layout}
    onclose={() => (lessons.showsPrimer = false)}
  />{/if}

<style>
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
</style>
