<script lang="ts">
  import type { Attempt } from '../state/attempt.svelte';
  import { say } from '../words';

  const { attempt }: { attempt: Attempt } = $props();

  const { outcome } = $derived(attempt);
</script>

<p role="status" {@attach (line) => void (outcome && line.scrollIntoView({ block: 'nearest' }))}>
  {outcome && say(outcome)}
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
