<script lang="ts">
  import { scaleBand, scaleLinear } from 'd3-scale';

  import type { Distances } from '../../../backend';
  import { t } from '../../../words';
  import { grouped } from '../../../words/format';
  import { sum } from '../numbers';
  import Figure from './Figure.svelte';

  const { distances, unit }: { distances: Distances; unit: string } = $props();

  const HEIGHT = 190;
  const MARGIN = { left: 34, top: 10, bottom: 22 };

  /** The two colours differ in lightness too, for those who cannot tell their hues apart. */
  const series = $derived(
    [
      { name: t('chart-all-cubes'), colour: 'var(--second-bar)', counts: distances.all },
      {
        name: t('analyse-no-equal-sides'),
        colour: 'var(--accent)',
        counts: distances.no_equal_neighbours,
      },
    ].map((each) => {
      const total = Math.max(1, sum(each.counts));
      return { ...each, shares: each.counts.map((count) => count / total) };
    }),
  );
  /** From the shortest solution that either kind has. */
  const lengths = $derived(
    [...distances.all.keys()].filter((length) =>
      series.some(({ counts }) => counts.slice(0, length + 1).some(Boolean)),
    ),
  );
  const y = $derived(
    scaleLinear(
      [0, Math.max(0.1, ...series.flatMap(({ shares }) => shares))],
      [HEIGHT - MARGIN.bottom, MARGIN.top],
    ).nice(4),
  );
</script>

<Figure
  caption={t('chart-lengths', { unit })}
  height={HEIGHT}
  columns={[unit, ...series.map(({ name }) => name)]}
  rows={lengths.map((length) => [
    length,
    ...series.map(({ counts }) => grouped(counts[length] ?? 0)),
  ])}
>
  {#snippet children(width)}
    {const x = $derived(scaleBand(lengths, [MARGIN.left, width]).padding(0.2))}
    {#each y.ticks(4) as tick (tick)}
      <line class="grid" x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
      <text x={MARGIN.left - 5} y={y(tick) + 4} text-anchor="end">{Math.round(100 * tick)}%</text>
    {/each}
    {#each lengths as length (length)}
      {const [left, bar] = $derived([x(length) ?? 0, x.bandwidth() / 2])}
      <text x={left + bar} y={HEIGHT - 5}>{length}</text>
      {#each series as { name, colour, counts, shares }, at (name)}
        <!-- However few cubes there are at a length, they show. -->
        {const height = $derived(counts[length] ? Math.max(1, y(0) - y(shares[length] ?? 0)) : 0)}
        <rect
          x={left + at * bar}
          y={y(0) - height}
          width={bar - 1}
          {height}
          rx="2"
          style:fill={colour}
        >
          <title>{name}: {grouped(counts[length] ?? 0)}</title>
        </rect>
      {/each}
    {/each}
  {/snippet}
</Figure>
<p class="row" aria-hidden="true">
  {#each series as { name, colour } (name)}<span style:--colour={colour}>{name}</span>{/each}
</p>

<style>
  p {
    justify-content: center;
    gap: 16px;
    font-size: 0.85rem;
  }

  span::before {
    content: '';
    display: inline-block;
    width: 11px;
    height: 11px;
    margin-right: 6px;
    border-radius: 3px;
    background: var(--colour);
  }
</style>
