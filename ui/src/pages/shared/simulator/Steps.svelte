<script lang="ts">
  import { placeIn } from '../lesson';
  import LessonList from '../LessonList.svelte';
  import type { Route } from './position';
  import RouteList from './RouteList.svelte';

  const { route, onseek }: { route: Route; onseek: (done: number) => void } = $props();

  const { lesson, done } = $derived(route);
</script>

{#if lesson}
  <LessonList {lesson} current={placeIn(lesson, done)?.step} {onseek} />
{:else}
  <RouteList {route} {onseek} />
{/if}
