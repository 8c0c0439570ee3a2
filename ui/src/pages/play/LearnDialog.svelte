<script lang="ts">
  import { problemOf } from '../../backend';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { say, t } from '../../words';
  import CourseOptions from '../shared/CourseOptions.svelte';
  import { chosenCourse } from '../shared/lesson';
  import WayChoice from '../shared/WayChoice.svelte';
  import DrillList from './DrillList.svelte';
  import type { Play } from './play.svelte';
  import { STREAK_TO_LEARN } from './practice';

  const { page, onclose }: { page: Play; onclose: () => void } = $props();

  const puzzle = $derived(page.cube.puzzle);
  const course = $derived(chosenCourse());
</script>

<Dialog title={t('learn-title')} --width="560px" {onclose}>
  <p>{t('learn-hints-follow')}</p>
  <WayChoice {puzzle} teaches={Boolean(settings.teaches)} onchange={(way) => page.chooseWay(way)} />
  {#if settings.teaches}<CourseOptions {puzzle} onchange={(way) => page.chooseWay(way)} />{/if}
  <Button label={t('solve-letters')} onclick={() => (page.dialog = 'primer')} />
  <div>
    <h3>{t('learn-practise')}</h3>
    <p class="muted">{t('learn-practise-how', { count: STREAK_TO_LEARN })}</p>
  </div>
  {#await page.practice.drills(puzzle, course) then drills}
    <DrillList {drills} onstart={(drill) => page.startDrill({ ...drill, course })} />
  {:catch error}
    <p role="alert">{say(problemOf(error).message)}</p>
  {/await}
</Dialog>
