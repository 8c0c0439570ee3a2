<script lang="ts">
  import { scaleLog } from 'd3-scale';

  import type { Level } from '../../../backend';
  import { t } from '../../../words';
  import { grouped } from '../../../words/format';
  import { rounded } from '../numbers';
  import type { ChartSource } from '../scope';
  import Figure from './Figure.svelte';

  /** `figures` are those of the estimate, which is the last level and the least sure. */
  const { source, levels, figures }: { source: ChartSource; levels: Level[]; figures: number } =
    $props();

  const ROW = 22;
  const MARGIN = { left: 62, right: 88 };

  const size = ({ nodes, exact }: Level): string =>
    exact ? grouped(nodes) : `≈ ${rounded(nodes, Math.min(figures, 3))}`;
  const most = $derived(Math.max(...levels.map(({ nodes }) => nodes)));
</script>

<Figure
  source={{ ...source, topic: `${source.topic}-levels`, unit: 'ways' }}
  caption={t('chart-levels')}
  height={levels.length * ROW + 4}
  columns={[t('chart-pieces-column'), t('chart-ways-column')]}
  rows={levels.map((level) => [level.pieces, size(level)])}
>
  {#snippet children(width)}
    {const length = $derived(
      scaleLog([1, most], [0, width - MARGIN.left - MARGIN.right]).clamp(true),
    )}
    {#each levels as level, at (level.pieces)}
      <g transform="translate({MARGIN.left} {at * ROW + 5})">
        <text x="-6" y="12" text-anchor="end">{t('chart-pieces', { count: level.pieces })}</text>
        <rect
          width={length(level.nodes)}
          height="16"
          rx="4"
          style:fill="var({level.exact ? '--second' : '--accent'})"
        />
        <text x={length(level.nodes) + 6} y="12" text-anchor="start" style:fill="var(--text)">
          {size(level)}
        </text>
      </g>
    {/each}
  {/snippet}
</Figure>
