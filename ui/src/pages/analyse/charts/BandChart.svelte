<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';

  import type { Reading, RoundedReading } from '../../../backend';
  import { t } from '../../../words';
  import { grouped } from '../../../words/format';
  import { inFigures, powerOfTen, rounded } from '../numbers';
  import type { ChartSource } from '../scope';
  import Figure from './Figure.svelte';

  interface Props {
    source: ChartSource;
    trace: Reading[];
    /** The same readings, for the table. */
    shown: RoundedReading[];
    unit: string;
    exact: number | null;
  }

  const { source, trace, shown, unit, exact }: Props = $props();

  const HEIGHT = 200;
  const MARGIN = { left: 72, right: 10, top: 12, bottom: 22 };
  /** The first intervals are so wide that they would flatten the rest, so they run off the chart. */
  const WIDEST_SHOWN = 9;

  const clip = $props.id();
  const y = $derived.by(() => {
    const { low, high } = trace.at(-1) ?? { low: 0, high: 1 };
    const narrow = trace.filter(
      (reading) => reading.high - reading.low <= WIDEST_SHOWN * (high - low),
    );
    const values = [...narrow.flatMap((reading) => [reading.low, reading.high]), exact ?? low];
    return scaleLinear(
      [Math.min(...values), Math.max(...values)],
      [HEIGHT - MARGIN.bottom, MARGIN.top],
    ).nice(4);
  });
  const ticks = $derived(y.ticks(4));
  /** Enough figures to tell one tick from the next. */
  const figures = $derived(
    1 +
      Math.floor(Math.log10(ticks.at(-1) ?? 1)) -
      Math.floor(Math.log10((ticks[1] ?? 1) - (ticks[0] ?? 0))),
  );
  const samples = $derived([
    trace[0]?.samples ?? 1,
    Math.max(trace.at(-1)?.samples ?? 1, 10 * (trace[0]?.samples ?? 1)),
  ]);
</script>

<Figure
  {source}
  caption={t('chart-band', { samples: unit })}
  height={HEIGHT}
  columns={[unit, t('chart-estimate'), t('chart-low'), t('chart-high')]}
  rows={shown.map((reading, at) => [grouped(trace[at]?.samples ?? 0), ...inFigures(reading)])}
>
  {#snippet children(width)}
    {const right = $derived(width - MARGIN.right)}
    {const x = $derived(scaleLog(samples, [MARGIN.left + Math.max(0, figures - 4) * 7, right]))}
    {const left = $derived(x(samples[0] ?? 1))}
    {const points = (key: 'estimate' | 'low' | 'high'): string[] =>
      trace.map((at) => `${x(at.samples)},${y(at[key])}`)}
    <clipPath id={clip}>
      <rect y={MARGIN.top} {width} height={HEIGHT - MARGIN.top - MARGIN.bottom} />
    </clipPath>
    {#each ticks as tick (tick)}
      <line class="grid" x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
      <text x={left - 6} y={y(tick) + 4} text-anchor="end">
        {rounded(tick, Math.max(1, figures))}
      </text>
    {/each}
    {#each x.ticks().filter((tick) => /^10*$/.test(String(tick))) as tick (tick)}
      <text x={x(tick)} y={HEIGHT - 4}>{powerOfTen(tick)}</text>
    {/each}
    <g clip-path="url(#{clip})">
      <polygon points={[...points('high'), ...points('low').reverse()].join(' ')} />
      <polyline points={points('estimate').join(' ')} />
    </g>
    {#if exact}
      <line class="exact" x1={left} x2={right} y1={y(exact)} y2={y(exact)} />
      <text class="exact" x={left + 4} y={y(exact) - 5} text-anchor="start">
        {t('chart-exact')}
      </text>
    {/if}
  {/snippet}
</Figure>

<style>
  polygon {
    fill: var(--accent);
    opacity: 0.2;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  line.exact {
    stroke: var(--second);
    stroke-width: 2;
    stroke-dasharray: 6 4;
  }

  text.exact {
    fill: var(--second);
    stroke: var(--card);
    stroke-width: 3;
    font-weight: 600;
    paint-order: stroke;
  }
</style>
