<script lang="ts">
  import { digits } from '../../words';
  import { clockTime } from '../../words/format';
  import Pad from '../shared/timing/Pad.svelte';
  import type { Timer } from './timer.svelte';

  const { page }: { page: Timer } = $props();

  const { clock, unkeptMs, services, times } = $derived(page);
</script>

<Pad
  {clock}
  rules={services.timerRules}
  latest={unkeptMs === null ? digits(times.view?.latest?.time ?? '') : clockTime(unkeptMs, 2)}
  unkept={unkeptMs === null ? undefined : services.solveLog.failure ? 'failed' : 'waiting'}
/>
