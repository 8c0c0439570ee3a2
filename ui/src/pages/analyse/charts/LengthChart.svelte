<script lang="ts">
  import type { Distances } from '../../../backend';
  import { t } from '../../../words';
  import type { ChartSource } from '../scope';
  import Histograms from './Histograms.svelte';

  const { source, distances, unit }: { source: ChartSource; distances: Distances; unit: string } =
    $props();

  /** The two colours differ in lightness too, for those who cannot tell their hues apart. */
  const series = $derived([
    { name: t('chart-all-cubes'), colour: 'var(--second-bar)', counts: distances.all },
    {
      name: t('analyse-no-equal-neighbours'),
      colour: 'var(--accent)',
      counts: distances.no_equal_neighbours,
    },
  ]);
</script>

<Histograms {source} caption={t('chart-lengths', { unit })} {unit} {series} />
