<script lang="ts">
  import type { Size } from '../../backend';
  import Choice from '../../widgets/Choice.svelte';
  import { t } from '../../words';

  const { value, onchange }: { value: Size; onchange: (size: Size) => void } = $props();

  const SIZES: Size[] = ['2x2', '3x3'];
</script>

<Choice
  label={t('control-size')}
  options={SIZES.map((size) => [size, size] as const)}
  {value}
  {onchange}
/>
