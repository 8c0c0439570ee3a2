<script lang="ts">
  import { scaleBand, scaleLinear, scaleLog } from 'd3-scale';

  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import { grouped } from '../../../words/format';
  import { powerOfTen, sum } from '../numbers';
  import type { ChartSource } from '../scope';
  import Figure from './Figure.svelte';

  interface Props {
    source: ChartSource;
    caption: string;
    /** What is counted along the axis. */
    unit: string;
    /** The cubes at each value from 0. A count that may pass 2^53 comes as a string. */
    series: { name: string; colour: string; counts: (number | string)[] }[];
    startsLogarithmic?: boolean;
  }

  const { source, caption, unit, series, startsLogarithmic = false }: Props = $props();

  const PLOT = { left: 38, top: 10, bottom: 168 };
  const LINE = 22;
  const LABEL_WIDTH = 19;

  let isLogarithmic = $derived(startsLogarithmic);

  const shares = $derived(
    series.map(({ counts }) => {
      const total = Math.max(1, sum(counts.map(Number)));
      return counts.map((count) => Number(count) / total);
    }),
  );
  /** From the first value that any series has. */
  const values = $derived(
    [...(shares[0] ?? []).keys()].filter((value) =>
      shares.some((each) => each.slice(0, value + 1).some(Boolean)),
    ),
  );
  const seen = $derived(shares.flat().filter(Boolean));
  const decades = $derived(Math.ceil(-Math.log10(Math.min(0.1, ...seen) / 2)));
  const y = $derived(
    isLogarithmic
      ? scaleLog()
          .domain([10 ** -decades, 1])
          .range([PLOT.bottom, PLOT.top])
      : scaleLinear()
          .domain([0, Math.max(0.1, ...seen)])
          .range([PLOT.bottom, PLOT.top])
          .nice(4),
  );
  const ticks = $derived.by((): [number, string][] => {
    if (!isLogarithmic) return y.ticks(4).map((tick) => [tick, `${Math.round(100 * tick)}%`]);
    const powers = [...Array(decades + 1).keys()].filter((at) => at % Math.ceil(decades / 5) === 0);
    return powers.map((power) => [10 ** -power, powerOfTen(10 ** -power)]);
  });
  const legend = $derived(series.length > 1 ? series : []);
</script>

<Figure
  {source}
  {caption}
  height={PLOT.bottom + LINE * (legend.length > 0 ? 2 : 1)}
  columns={[unit, ...series.map(({ name }) => name)]}
  rows={values.map((value) => [value, ...series.map(({ counts }) => grouped(counts[value] ?? 0))])}
>
  {#snippet children(width)}
    {const x = $derived(scaleBand(values, [PLOT.left, width - 4]).padding(0.2))}
    {const bar = $derived(x.bandwidth() / series.length)}
    {const labelled = $derived([1, 2, 5].find((step) => step * x.step() >= LABEL_WIDTH) ?? 10)}
    {#each ticks as [tick, label] (tick)}
      <line class="grid" x1={PLOT.left} x2={width} y1={y(tick)} y2={y(tick)} />
      <text x={PLOT.left - 5} y={y(tick) + 4} text-anchor="end">{label}</text>
    {/each}
    {#each values as value (value)}
      {const left = $derived(x(value) ?? 0)}
      {#if value % labelled === 0}
        <text x={left + x.bandwidth() / 2} y={PLOT.bottom + 17}>{value}</text>
      {/if}
      {#each series as { name, colour, counts }, at (name)}
        {const share = $derived(shares[at]?.[value] ?? 0)}
        <!-- However few cubes there are at a value, they show. -->
        {const height = $derived(share && Math.max(1, PLOT.bottom - y(share)))}
        <rect
          x={left + at * bar}
          y={PLOT.bottom - height}
          width={bar - (series.length - 1)}
          {height}
          rx={Math.min(2, bar / 4)}
          style:fill={colour}
        >
          <title>{name}: {grouped(counts[value] ?? 0)}</title>
        </rect>
      {/each}
    {/each}
    {#each legend as { name, colour }, at (name)}
      <g transform="translate({width / 2 + (at === 0 ? -125 : -5)} {PLOT.bottom + LINE + 7})">
        <rect width="11" height="11" rx="3" style:fill={colour} />
        <text x="16" y="10" text-anchor="start" style:fill="var(--text)">{name}</text>
      </g>
    {/each}
  {/snippet}
  {#snippet controls()}
    <Button
      label={t('chart-logarithmic')}
      look="quiet"
      aria-pressed={isLogarithmic}
      onclick={() => (isLogarithmic = !isLogarithmic)}
    />
  {/snippet}
</Figure>
