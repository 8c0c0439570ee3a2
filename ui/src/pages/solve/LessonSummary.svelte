<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Lesson } from '../../backend';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import CourseOptions from '../shared/CourseOptions.svelte';
  import type { Solve } from './solve.svelte';

  const { page, lesson, elsewhere }: { page: Solve; lesson: Lesson; elsewhere: Snippet } = $props();

  const { puzzle } = $derived(page.draft);
  const stages = $derived(lesson.stages.filter(({ steps }) => steps.length > 0).length);
  const isCfop = $derived(lesson.course.method === 'cfop' && puzzles.can(puzzle, 'cfop'));
</script>

<div role="status" data-testid="summary">
  <h2>{t('learn-length', { turns: t('learn-turns', { count: lesson.turns }), count: stages })}</h2>
  <p class="muted">{t(isCfop ? 'learn-about-cfop' : 'learn-about-beginner')}</p>
</div>
<div class="row">
  <Button label={t('solve-copy')} icon="copy" iconOnly onclick={() => page.copyMoves()} />
  {@render elsewhere()}
</div>
<CourseOptions {puzzle} onchange={(course) => page.answers.chooseWay(course)} />

<style>
  h2 {
    font-size: 1.15rem;
  }
</style>
