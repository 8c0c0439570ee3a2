<script lang="ts">
  import type { Attempt } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import type { Play } from './play.svelte';
  import { isLearnt, STREAK_TO_LEARN, streakOf } from './practice';

  const { page, attempt }: { page: Play; attempt: Attempt } = $props();

  const { code, course, isFinished } = $derived(attempt);
  const puzzle = $derived(page.cube.puzzle);
  const streak = $derived(
    isLearnt(code)
      ? t('learn-learnt')
      : t('learn-streak', { streak: streakOf(code), count: STREAK_TO_LEARN }),
  );
</script>

<div data-testid="drill">
  <p role="status">
    {#await page.practice.drills(puzzle, course) then drills}
      {const title = $derived(drills.find((drill) => drill.code === code)?.title)}
      {#if title}<b>{isFinished ? t('learn-stage-finished', { title }) : say(title)}</b>{/if}
    {/await}
    <small>{streak}</small>
  </p>
  <Button
    label={t('learn-again')}
    look={isFinished ? 'primary' : 'plain'}
    onclick={() => page.startDrill(attempt)}
  />
  <Button
    label={t('learn-stop-drill')}
    icon="close"
    iconOnly
    look="quiet"
    onclick={() => page.stopDrill()}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  p {
    flex: 1;
    line-height: 1.1;
  }

  small {
    display: block;
    color: var(--muted);
  }
</style>
