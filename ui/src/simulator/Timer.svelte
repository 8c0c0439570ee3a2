<script lang="ts">
  import { backlog } from '../components/backlog';
  import { clockTime, counted } from '../components/format';
  import type { Stopwatch } from './stopwatch.svelte';

  const { stopwatch }: { stopwatch: Stopwatch } = $props();

  const isFinished = $derived(stopwatch.state === 'finished');
  let elapsedMs = $derived(stopwatch.elapsedMs);

  $effect(() => {
    if (stopwatch.state !== 'running') return;
    const tick = (): void => void (elapsedMs = stopwatch.elapsedMs);
    const ticking = setInterval(() => backlog.whenClear(tick), 100);
    return () => clearInterval(ticking);
  });
</script>

{#if stopwatch.state !== 'off'}
  <p role="timer" class={{ finished: isFinished }}>
    <b>{clockTime(elapsedMs, isFinished ? 2 : 1)}</b>
    <span>{stopwatch.state === 'ready' ? 'Ready' : counted(stopwatch.moves, 'move')}</span>
  </p>
{/if}

<style>
  p {
    display: grid;
    min-width: 4.2em;
    padding: 4px 10px;
    border-radius: 12px;
    background: var(--glass);
    font-size: clamp(1.05rem, 4cqmin, 1.8rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: right;
  }

  b {
    font-weight: 600;
  }

  span {
    font-size: max(0.75rem, 0.5em);
    white-space: nowrap;
  }

  .finished {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
