<script lang="ts">
  import type { TimesView } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import { say, t } from '../../words';
  import { grouped } from '../../words/format';
  import { figureName, shownTime } from './names';
  import type { Timer } from './timer.svelte';
  import TrendChart from './TrendChart.svelte';

  const { page, view }: { page: Timer; view: TimesView } = $props();

  const turnPage = (by: number): Promise<void> =>
    page.act((times) => times.open(times.session, view.page + by));
</script>

<div class="row">
  <h2 data-testid="count">
    {t('timer-count', { count: view.count, digits: grouped(view.count) })}
  </h2>
  <UndoRedo {page} history={page.times} />
</div>
{#if page.isBlindfold && view.count > 0}
  <p data-testid="success">
    {t('timer-success', {
      solved: view.successes,
      percent: Math.round((100 * view.successes) / view.count),
    })}
  </p>
{/if}

<table data-testid="figures">
  <thead class="muted">
    <tr>
      <td></td><th scope="col">{t('timer-current')}</th><th scope="col">{t('timer-best')}</th>
    </tr>
  </thead>
  <tbody>
    {#each view.figures as figure (figure.solves)}
      <tr>
        <th scope="row" class="muted">{say(figureName(figure))}</th>
        <td>{shownTime(figure.current)}</td>
        <td class={{ record: figure.isRecord }}>{shownTime(figure.best)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if view.spread && view.trend.length > 1}<TrendChart
    trend={view.trend}
    spread={view.spread}
  />{/if}
{#if view.count === 0}
  <p class="muted">{t('timer-no-solves')}</p>
{:else}
  <ol data-testid="solves">
    {#each view.solves as solve (solve.id)}
      <li>
        <button type="button" onclick={() => (page.reviewed = solve)}>
          <span class="muted">{solve.number}.</span>
          <b>{shownTime(solve.time)}</b>
          <span class="muted comment">
            {solve.amendable.comment.slice(0, 100) ||
              (solve.memo && t('timer-memo', { time: shownTime(solve.memo) }))}
          </span>
        </button>
      </li>
    {/each}
  </ol>
{/if}
{#if view.pages > 1}
  <div class="row spread">
    <Button label={t('timer-newer')} disabled={view.page === 0} onclick={() => turnPage(-1)} />
    <span class="muted">{view.page + 1}/{view.pages}</span>
    <Button
      label={t('timer-older')}
      disabled={view.page + 1 === view.pages}
      onclick={() => turnPage(1)}
    />
  </div>
{/if}

<style>
  h2 {
    flex: 1;
    font-size: var(--text-l);
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    font-weight: 500;
    text-align: right;
  }

  [scope='row'] {
    text-align: left;
  }

  .record {
    color: var(--accent);
  }

  ol {
    padding: 0;
    list-style: none;
  }

  li button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: var(--target);
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
    text-align: left;
  }

  li span:first-child {
    min-width: 2em;
  }

  .comment {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
