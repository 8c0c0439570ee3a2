<script lang="ts">
  import type { SolveTime } from '../../backend';
  import { backlog } from '../../state/backlog';
  import { t } from '../../words';
  import { clockTime } from '../../words/format';
  import type { Stopwatch } from '../shared/simulator/stopwatch.svelte';

  interface Props {
    stopwatch: Stopwatch;
    time: SolveTime;
    isFinished: boolean;
    /** Whether the time will not be kept, since the solve has had help. */
    isHelped: boolean;
  }

  const { stopwatch, time, isFinished, isHelped }: Props = $props();

  const isRunning = $derived(stopwatch.isRunning);
  const isPaused = $derived(!isFinished && !isRunning);
  const moves = $derived(t('play-timer-moves', { count: time.turns }));
  let elapsedMs = $derived(stopwatch.elapsedMs(time));

  $effect(() => {
    if (!isRunning) return;
    const tick = (): void => void (stopwatch.isRunning && (elapsedMs = stopwatch.elapsedMs(time)));
    const ticking = setInterval(() => backlog.whenClear(tick), 100);
    return () => clearInterval(ticking);
  });
</script>

<p role="timer" class={{ finished: isFinished }}>
  <b>{clockTime(elapsedMs, isFinished ? 2 : 1)}</b>
  <span>
    {time.turns === 0
      ? t('play-timer-ready')
      : isPaused
        ? t('play-timer-paused', { moves })
        : moves}
  </span>
  {#if isHelped}<span>{t('play-timer-helped')}</span>{/if}
</p>

<style>
  p {
    display: grid;
    min-width: 4.2em;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-control);
    background: var(--glass);
    font-size: clamp(1.05rem, 4cqmin, 1.8rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: right;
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
