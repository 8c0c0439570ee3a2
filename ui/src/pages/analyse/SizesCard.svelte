<!-- How the share of cubes with no equal sides falls with their size. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';

  import type { Puzzle } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import type { Links } from '../shared/page';
  import type { Analyse } from './analyse.svelte';
  import Card from './Card.svelte';
  import Figure from './charts/Figure.svelte';
  import Exports from './Exports.svelte';
  import type { Inquiry } from './inquiry.svelte';
  import JobProgress from './JobProgress.svelte';
  import { inFigures, rounded } from './numbers';

  const { page, links }: { page: Analyse; links: Links } = $props();

  const ROW = 24;
  const MARGIN = { left: 34, right: 112 };

  const estimates = $derived(
    page.large.map((puzzle) => page.inquiry({ method: 'population', puzzle })),
  );
  const counts = $derived(
    page.sizes.map((size) => page.inquiry({ method: 'exact', size, rule: 'sides' })),
  );
  const running = $derived(estimates.find(({ progress }) => progress));
  const rows = $derived([...counts, ...estimates].flatMap(rowOf));
  const last = $derived([...counts, ...estimates].flatMap(({ finished }) => finished ?? []).at(-1));

  function rowOf({
    scope,
    partial,
    finished,
  }: Inquiry): { size: Puzzle; ratio: number; isExact: boolean }[] {
    const answer = (partial ?? finished)?.answer;
    if (answer?.kind !== 'count' && answer?.kind !== 'estimate') return [];
    const isExact = answer.kind === 'count';
    return [
      {
        size: scope.size,
        ratio: Number(answer.total) / Number(isExact ? answer.count : answer.estimate),
        isExact,
      },
    ];
  }

  const shareOf = ({ ratio, isExact }: (typeof rows)[number]): string =>
    t('analyse-one-in', { ratio: rounded(ratio, isExact ? 3 : 2) });
</script>

<Card label={t('analyse-sizes')}>
  <h3>{t('analyse-sizes')}</h3>
  <p class="muted">{t('analyse-sizes-note')}</p>
  {#if last}
    <Figure
      source={{ finding: last, topic: 'sizes', size: rows.map(({ size }) => size).join(', ') }}
      caption={t('chart-sizes')}
      height={rows.length * ROW + 4}
      columns={[t('control-size'), t('chart-share-column')]}
      rows={rows.map((row) => [row.size, shareOf(row)])}
    >
      {#snippet children(width)}
        {const length = $derived(
          scaleLinear(
            [0, Math.log10(Math.max(...rows.map(({ ratio }) => ratio)))],
            [0, width - MARGIN.left - MARGIN.right],
          ),
        )}
        {#each rows as row, at (row.size)}
          {const end = $derived(length(Math.log10(row.ratio)))}
          <g transform="translate({MARGIN.left} {at * ROW + 5})">
            <text x="-6" y="12" text-anchor="end">{row.size}</text>
            <rect
              width={end}
              height="16"
              rx="4"
              style:fill="var({row.isExact ? '--second' : '--accent'})"
            />
            <text x={end + 6} y="12" text-anchor="start" style:fill="var(--text)">
              {shareOf(row)}
            </text>
          </g>
        {/each}
      {/snippet}
    </Figure>
  {/if}
  {#if running}
    <JobProgress inquiry={running} choices={running.scope.size} />
  {:else}
    <div><Button label={t('analyse-estimate-large')} onclick={() => page.estimateLarge()} /></div>
  {/if}
  {#each estimates as { scope: { size }, finished, partial, stop } (size)}
    {const found = $derived(partial ?? finished)}
    {#if stop?.kind === 'failed'}<p role="alert">{say(stop.problem.message)}</p>{/if}
    {#if found?.rounded.last}
      {const [estimate = '', low = '', high = ''] = $derived(inFigures(found.rounded.last))}
      <div>
        <p data-testid="large-estimate">
          {t(found.partial ? 'analyse-large-so-far' : 'analyse-large', {
            size,
            estimate,
            low,
            high,
          })}
        </p>
        <div class="row spread">
          <Button
            label={t('analyse-play-one', { puzzle: size })}
            look="quiet"
            onclick={() => page.playOne(size, links)}
          />
          <Exports {page} finding={found} />
        </div>
      </div>
    {/if}
  {/each}
</Card>
