<!-- How much harder or easier the states with no equal neighbours are than all, by their mean lengths. -->
<script lang="ts">
  import { t } from '../../words';
  import { fixed } from '../../words/format';

  const { special, all, unit }: { special: number; all: number; unit: string } = $props();
</script>

<b>
  {t('analyse-difference', {
    difference: fixed(Math.abs(special - all), 2),
    unit,
    way: special > all ? 'harder' : 'easier',
  })}
</b>
