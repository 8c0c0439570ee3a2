<script lang="ts">
  import type { Way } from '../../../backend';
  import Button from '../../../widgets/Button.svelte';
  import { nameOf, say, t } from '../../../words';
  import type { Links } from '../../shared/page';
  import type { Goals } from './goals.svelte';

  const { goals, links }: { goals: Goals; links: Links } = $props();

  const { ways, search, problem, atLeast, building } = $derived(goals);
  const lengthOf = ({ length }: Way): string =>
    t(goals.goal.metric === 'qtm' ? 'solve-quarter-turns' : 'solve-moves', { count: length });
  const sideOf = ({ bottom, front }: Way): string | null =>
    bottom &&
    (front
      ? t('goal-made-facing', { bottom: nameOf(bottom), front: nameOf(front) })
      : t('goal-made-on', { bottom: nameOf(bottom) }));
  const verdictOf = (way: Way): string => {
    const length = lengthOf(way);
    if (way.isProvisional) return t('goal-quick', { length });
    return way.optimal ? t('goal-shortest', { length }) : length;
  };
  const status = $derived.by(() => {
    if (search === 'running' && building !== null) return t('goal-building', { percent: building });
    if (search === 'running') return t(atLeast > 1 ? 'goal-trying' : 'goal-looking', { atLeast });
    if (goals.copied > 0) return t('goal-copied', { count: goals.copied });
    if (search === 'stopped') return t('goal-stopped', { atLeast });
    if (ways[0]?.length === 0) return [t('goal-there'), sideOf(ways[0])].join(' ').trim();
    return ways.length < goals.goal.count && ways.length > 0 ? t('goal-no-more') : '';
  });
</script>

<div class="row spread" data-testid="goal-search" data-search={search}>
  {#if problem}
    <p role="alert">{say(problem.message)}</p>
  {:else}
    <p class="muted" role="status">{status}</p>
  {/if}
  {#if search === 'running'}
    <Button label={t('goal-stop')} onclick={() => goals.stop()} />
  {:else if search !== 'done'}
    <Button label={t('goal-find')} look="primary" onclick={() => goals.find()} />
  {:else if ways.length > 1}
    <Button label={t('goal-copy-all')} icon="copy" onclick={() => goals.copy(ways)} />
  {/if}
</div>
<ol aria-label={t('goal-ways')}>
  {#each ways.filter(({ length }) => length > 0) as way, at (way)}
    <li>
      <p class="notation" data-testid="way">{way.notation}</p>
      {#if way.bottom}<p data-testid="way-side">{sideOf(way)}</p>{/if}
      <div class="row">
        <Button
          label={t('goal-follow')}
          icon="play"
          look={at === 0 ? 'primary' : 'plain'}
          onclick={() => goals.follow(way, links)}
        />
        <Button label={t('solve-copy')} icon="copy" iconOnly onclick={() => goals.copy([way])} />
        <p class="muted">{verdictOf(way)}</p>
      </div>
    </li>
  {/each}
</ol>

<style>
  .spread:not(:has(button, p:not(:empty))),
  ol:empty {
    position: absolute;
  }

  p[role],
  .muted {
    flex: 1;
    line-height: 1.2;
  }

  [role='alert'] {
    color: var(--danger);
  }

  ol,
  li {
    display: grid;
    gap: var(--space-2);
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
  }
</style>
