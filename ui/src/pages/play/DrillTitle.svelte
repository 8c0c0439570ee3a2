<script lang="ts">
  import type { Attempt } from '../../backend';
  import { say, t } from '../../words';
  import type { Play } from './play.svelte';
  import { isLearnt, STREAK_TO_LEARN, streakOf } from '../shared/streaks';

  const { page, attempt }: { page: Play; attempt: Attempt } = $props();

  const { code, course, isFinished } = $derived(attempt);
  const puzzle = $derived(page.cube.puzzle);
  const streak = $derived(
    isLearnt(code)
      ? t('learn-learnt')
      : t('learn-streak', { streak: streakOf(code), count: STREAK_TO_LEARN }),
  );
</script>

<p role="status" data-testid="drill">
  {#await page.practice.drills(puzzle, course) then drills}
    {const title = $derived(drills.find((drill) => drill.code === code)?.title)}
    {#if title}<b>{isFinished ? t('learn-stage-finished', { title }) : say(title)}</b>{/if}
  {/await}
  <small>{streak}</small>
</p>

<style>
  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
</style>
