<script lang="ts">
  import type { Drill } from '../../../backend';
  import Button from '../../../widgets/Button.svelte';
  import { say, t } from '../../../words';
  import { isLearnt, setStreak, STREAK_TO_LEARN } from '../../shared/streaks';
  import PictureRow from '../PictureRow.svelte';

  const { drills, onstart }: { drills: Drill[]; onstart: (drill: Drill) => void } = $props();

  /** More cases than these are folded away. */
  const MOST_UNFOLDED = 2;

  const stages = $derived(drills.filter(({ algorithm }) => !algorithm));
  const casesOf = (stage: Drill): Drill[] =>
    drills.filter((drill) => drill.algorithm && drill.stagesAfter === stage.stagesAfter);
</script>

{#snippet row(drill: Drill)}
  {const { code, title, picture, algorithm, chunks } = $derived(drill)}
  <div class={['drill', { case: algorithm }]}>
    <PictureRow {picture} data-drill={code} onclick={() => onstart(drill)}>
      <b>{say(title)}</b>
      {#each chunks as { name, moves }, at (at)}
        <small class="chunk">
          <span>{say(name)}</span> <span class="muted">{moves.join(' ')}</span>
        </small>
      {:else}
        {#if algorithm}<small class="muted">{algorithm}</small>{/if}
      {/each}
    </PictureRow>
    <Button
      label={t('learn-learnt-label', { title })}
      caption={t('learn-learnt')}
      icon={isLearnt(code) ? 'done' : 'undone'}
      iconOnly
      look="quiet"
      aria-pressed={isLearnt(code)}
      onclick={() => setStreak(code, isLearnt(code) ? 0 : STREAK_TO_LEARN)}
    />
  </div>
{/snippet}

<div>
  {#each stages as stage (stage.code)}
    {const cases = $derived(casesOf(stage))}
    {@render row(stage)}
    {#if cases.length > MOST_UNFOLDED}
      <details>
        <summary>
          {t('learn-cases', {
            title: stage.title,
            count: cases.length,
            learnt: cases.filter(({ code }) => isLearnt(code)).length,
          })}
        </summary>
        {#each cases as drill (drill.code)}{@render row(drill)}{/each}
      </details>
    {:else}
      {#each cases as drill (drill.code)}{@render row(drill)}{/each}
    {/if}
  {/each}
</div>

<style>
  .drill {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .case {
    margin-left: var(--space-3);
  }

  small {
    display: block;
    word-spacing: 0.15em;
  }

  .chunk {
    word-spacing: normal;
  }

  .chunk .muted {
    white-space: nowrap;
  }
</style>
