<script lang="ts">
  import type { Size } from '../backend';
  import Choice from './Choice.svelte';

  const { value, onchange }: { value: Size; onchange: (size: Size) => void } = $props();

  const SIZES: Size[] = ['2x2', '3x3'];
</script>

<Choice label="Cube size" options={SIZES.map((size) => [size, size] as const)} {value} {onchange} />
