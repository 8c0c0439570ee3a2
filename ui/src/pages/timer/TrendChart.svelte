<!-- The times along the session, and beside them on the same scale how often each has come. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';

  import type { Spread, TrendPoint } from '../../backend';
  import { digits, t } from '../../words';
  import { clockTime } from '../../words/format';

  const { trend, spread }: { trend: TrendPoint[]; spread: Spread } = $props();

  const HEIGHT = 150;
  const AXIS_WIDTH = 40;
  const BARS_WIDTH = 48;

  let width = $state(0);

  const { from, bins, width: binMs } = $derived(spread);
  const plotEnd = $derived(width - BARS_WIDTH - 10);
  const numbers = $derived([trend[0]?.number ?? 0, trend.at(-1)?.number ?? 0]);
  const x = $derived(scaleLinear(numbers, [AXIS_WIDTH + 4, plotEnd]));
  const y = $derived(scaleLinear([from, from + bins.length * binMs], [HEIGHT - 22, 8]).clamp(true));
  const bar = $derived(scaleLinear([0, Math.max(...bins)], [0, BARS_WIDTH]));
  const caption = $derived(
    t('timer-chart', { mean: digits(spread.mean), deviation: digits(spread.deviation) }),
  );
  const ends = $derived({
    first: clockTime(trend[0]?.mean ?? 0, 2),
    last: clockTime(trend.at(-1)?.mean ?? 0, 2),
  });
</script>

<figure bind:clientWidth={width} data-testid="chart">
  <svg height={HEIGHT} role="img" aria-label={t('timer-trend', ends)}>
    {#if width > 0}
      {#each y.ticks(4) as tick (tick)}
        <line class="grid" x1={AXIS_WIDTH} x2={width} y1={y(tick)} y2={y(tick)} />
        <text x={AXIS_WIDTH - 4} y={y(tick) + 4} text-anchor="end">
          {clockTime(tick, 1).replace(/[.,]0$/, '')}
        </text>
      {/each}
      {#each trend as { number, fastest, slowest } (number)}
        <line class="solves" x1={x(number)} x2={x(number)} y1={y(fastest)} y2={y(slowest) - 0.01} />
      {/each}
      <polyline points={trend.map(({ number, mean }) => `${x(number)},${y(mean)}`).join(' ')} />
      {#each bins as count, at (at)}
        {const top = $derived(y(from + (at + 1) * binMs))}
        <rect
          x={width - BARS_WIDTH}
          y={top + 0.5}
          width={bar(count)}
          height={y(from + at * binMs) - top - 1}
          rx="1.5"
        />
      {/each}
      {#each numbers as number, at (at)}
        <text x={x(number)} y={HEIGHT - 4} text-anchor={at ? 'end' : 'start'}>{number}</text>
      {/each}
    {/if}
  </svg>
  <figcaption class="muted">{caption}</figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    fill: var(--muted);
    font-size: 12px;
  }

  .grid {
    stroke: var(--line);
  }

  .solves {
    stroke: var(--muted);
    stroke-width: 3.5;
    stroke-linecap: round;
    opacity: 0.5;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  rect {
    fill: var(--second-bar);
  }

  figcaption {
    font-size: var(--text-s);
  }
</style>
