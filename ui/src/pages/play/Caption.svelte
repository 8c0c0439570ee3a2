<!-- The line under the cube: a hint, or else how the cube was set up, or how to turn it. -->
<script lang="ts">
  import LessonPicture from '../../cube2d/LessonPicture.svelte';
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import { placeIn } from '../shared/lesson';
  import { movesOf } from './coach';
  import type { Play } from './play.svelte';

  const { page }: { page: Play } = $props();

  const {
    hint,
    position: { setUp },
  } = $derived(page.cubes);
  const place = $derived(placeIn(hint?.route.lesson, hint?.route.done ?? 0));
  const moves = $derived(hint ? movesOf(hint) : []);
</script>

{#if hint}
  <div class="hint">
    <div class="words" role="status" data-testid="hint">
      {#if place?.step.diagram && hint.tells !== 'piece'}
        <div class="diagram"><LessonPicture picture={place.step.diagram} /></div>
      {/if}
      {#if hint.tells === 'moves' && moves[0]}
        {#if place?.step.algorithm}<b>{say(place.step.algorithm)}.</b>{/if}
        {say(moves[0].words)} <b>({moves.map((move) => move.notation).join(' ')})</b>
      {:else if place}
        <b>{say(place.stage.title)}.</b>
        {say(hint.tells === 'why' ? place.step.why : place.step.piece)}
      {/if}
    </div>
    <Button
      label={t('play-hide-hint')}
      icon="close"
      iconOnly
      look="quiet"
      onclick={() => page.stopGuiding()}
    />
  </div>
{:else if setUp}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls, also by keys) -->
  <div class="note muted" tabindex="0">
    <p>
      <Rich key="play-set-up" values={{ moves: setUp }}>
        {#snippet emphasis(moves)}<span class="notation" data-testid="set-up">
            {moves}
          </span>{/snippet}
      </Rich>
    </p>
  </div>
{:else}
  <div class="note muted"><p>{t('play-how')}</p></div>
{/if}

<style>
  .note {
    display: flex;
    height: 100%;
    overflow-y: auto;
    font-size: var(--text-s);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  p {
    margin: auto;
  }

  .notation {
    color: var(--text);
    word-spacing: 0.15em;
  }

  /* A long one reaches up over the cube. */
  .hint {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    min-height: 100%;
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--accent-wash);
    line-height: 1.15;
  }

  .words {
    flex: 1;
  }

  .diagram {
    float: right;
    width: 56px;
    margin-left: var(--space-2);
  }
</style>
