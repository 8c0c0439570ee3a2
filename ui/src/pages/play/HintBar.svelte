<script lang="ts">
  import LessonPicture from '../../cube2d/LessonPicture.svelte';
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import { placeIn } from '../shared/lesson';
  import { movesOf } from './coach';
  import type { Hint } from './cubes.svelte';
  import type { Play } from './play.svelte';

  const { page, hint }: { page: Play; hint: Hint } = $props();

  const { route, tells } = $derived(hint);
  const place = $derived(placeIn(route.lesson, route.done));
  const moves = $derived(movesOf(hint));
</script>

<div class={['hint', { lesson: place }]}>
  <div class="words" role="status" data-testid="hint">
    {#if place?.step.diagram && tells !== 'piece'}
      <div class="diagram"><LessonPicture picture={place.step.diagram} /></div>
    {/if}
    {#if tells === 'moves' && moves[0]}
      {#if place?.step.algorithm}<b>{say(place.step.algorithm)}.</b>{/if}
      {say(moves[0].words)} <b>({moves.map((move) => move.notation).join(' ')})</b>
    {:else if place}
      <b>{say(place.stage.title)}.</b>
      {say(tells === 'why' ? place.step.why : place.step.piece)}
    {/if}
  </div>
  {#if tells === 'moves'}
    <Button
      label={t('play-take-hint')}
      look="primary"
      onclick={(event) => page.takeHint(event.timeStamp)}
    />
  {:else}
    <Button
      label={t(tells === 'piece' ? 'learn-why' : 'learn-moves')}
      look="primary"
      onclick={() => page.hint()}
    />
  {/if}
  <Button
    label={t('play-hide-hint')}
    icon="close"
    iconOnly
    look="quiet"
    onclick={() => page.stopGuiding()}
  />
</div>

<style>
  .hint {
    display: flex;
    align-items: center;
    padding-left: 10px;
    border-radius: 12px;
    background: var(--accent-wash);
    line-height: 1.15;
  }

  .words {
    flex: 1;
  }

  .lesson {
    flex-wrap: wrap;
    justify-content: end;
    padding-bottom: 6px;
  }

  .lesson .words {
    flex-basis: 100%;
    padding: 8px 10px 4px 0;
  }

  .diagram {
    float: right;
    width: 56px;
    margin-left: 8px;
  }
</style>
