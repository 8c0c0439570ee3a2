<!-- The time, and the place to hold. During a solve it has the whole screen and every key. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import type { TimerRules } from '../../../backend';
  import { openDialogs } from '../../../widgets/back.svelte';
  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import { clockTime } from '../../../words/format';
  import { call } from './calls';
  import { HOLD_MS, type Clock } from './clock.svelte';

  interface Props {
    clock: Clock;
    rules: TimerRules;
    /** The time that is shown between solves. */
    latest?: string;
    /** Whether that is still on its way to the disk, or is held up there. */
    unkept?: 'waiting' | 'failed';
  }

  const { clock, rules, latest, unkept }: Props = $props();

  const TICK_MS = 50;
  /** The click of the touch that stopped the clock comes after its release, and must hit nothing. */
  const CLICK_MS = 150;

  const isTouch = matchMedia('(pointer: coarse)').matches;
  let nowMs = $state(0);
  let isShielding = $state(false);

  const since = (moment: { pageMs: number }): number => Math.max(0, nowMs - moment.pageMs);
  const isReady = $derived(clock.held && (clock.awaitsInspection || since(clock.held) >= HOLD_MS));
  const inspectedMs = $derived(clock.inspection && !clock.started ? since(clock.inspection) : null);
  const calls = $derived(rules.calls.filter((ms) => ms <= (inspectedMs ?? 0)).length);
  const called = $derived(
    calls ? t('timer-call', { seconds: (rules.calls[calls - 1] ?? 0) / 1000 }) : '',
  );
  const isCovering = $derived(Boolean(isReady || clock.inspection || clock.started));
  const shown = $derived.by(() => {
    if (clock.started) return clockTime(since(clock.started), 1);
    if (inspectedMs !== null) return countdown(inspectedMs);
    return (!isReady && latest) || clockTime(0, 2);
  });
  const advice = $derived.by(() => {
    if (clock.awaitsSplit) return t(isTouch ? 'timer-tap-to-split' : 'timer-press-to-split');
    if (clock.split)
      return t('timer-memo', {
        time: clockTime(clock.split.eventMs - (clock.started?.eventMs ?? 0), 2),
      });
    if (clock.started || isReady) return '';
    if (unkept === 'failed') return t('timer-not-kept');
    if (clock.awaitsInspection)
      return t(isTouch ? 'timer-tap-to-inspect' : 'timer-press-to-inspect');
    return called || t(isTouch ? 'timer-hold-screen' : 'timer-hold-space');
  });

  function countdown(ms: number): string {
    if (ms >= rules.late) return ms >= rules.tooLate ? 'DNF' : '+2';
    return String(Math.ceil((rules.late - ms) / 1000));
  }

  $effect(() => {
    if (clock.isIdle) return;
    const ticking = setInterval(() => (nowMs = performance.now()), TICK_MS);
    return () => clearInterval(ticking);
  });
  // Back ends what covers the screen, as it closes a dialog.
  const isUnderWay = $derived(Boolean(clock.inspection || clock.started));
  $effect(() => {
    if (!isUnderWay) return;
    const end = (): void => clock.end(performance.now());
    untrack(() => openDialogs.add(end));
    return () => void openDialogs.delete(end);
  });
  $effect(() => void (called && call(called, calls)));

  function stopByKey(event: KeyboardEvent): void {
    const isOwn =
      event.key === ' ' &&
      event.target instanceof Element &&
      event.target.closest('[data-testid=pad]');
    if (!clock.started && !isOwn) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) clock.press(event.timeStamp);
  }

  function releaseKey(event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    // Otherwise a focused pad would be clicked as well.
    if (event.target instanceof Element && event.target.closest('[data-testid=pad]'))
      event.preventDefault();
    clock.release(event.timeStamp);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 && !clock.started) return;
    isShielding ||= Boolean(clock.started);
    clock.press(event.timeStamp);
  }

  function lift(event: PointerEvent): void {
    if (event.type === 'pointerup') clock.release(event.timeStamp);
    else clock.held = null;
    if (isShielding) setTimeout(() => (isShielding = false), CLICK_MS);
  }
</script>

<svelte:window
  onkeydowncapture={stopByKey}
  onkeyupcapture={releaseKey}
  onpointerup={lift}
  onpointercancel={lift}
  onblur={() => (clock.held = null)}
/>

<div class={['place', { covering: isCovering }]}>
  <button
    type="button"
    class={{
      held: clock.held,
      ready: isReady,
      late: called,
      unkept: unkept && clock.isIdle,
    }}
    data-testid="pad"
    data-state={clock.started
      ? 'running'
      : isReady
        ? 'ready'
        : clock.inspection
          ? 'inspecting'
          : 'idle'}
    onpointerdown={press}
    onclick={(event) =>
      event.detail === 0 && !clock.held && !isShielding && clock.advance(event.timeStamp)}
    oncontextmenu={(event) => event.preventDefault()}
  >
    <b data-testid="time" style:--letters={Math.max(5, shown.length)}>{shown}</b>
    <span class="muted">{advice}</span>
  </button>
  {#if inspectedMs !== null && !clock.held}
    <Button label={t('timer-cancel')} look="quiet" onclick={() => clock.cancel()} />
  {/if}
</div>
<p class="unseen" role="status">{clock.isIdle && !unkept ? shown : called}</p>
{#if isShielding}<div class="shield"></div>{/if}

<style>
  .place {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .covering,
  .shield {
    position: fixed;
    inset: 0;
    z-index: 11;
  }

  .covering {
    background: var(--page);
  }

  button,
  button * {
    touch-action: none;
  }

  button {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    outline-offset: -3px;
  }

  b {
    font-size: min(140cqw / var(--letters), 58cqh, 12rem);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }

  span {
    min-height: 1.4em;
    font-size: min(0.9rem, 16cqh);
  }

  .late b,
  .held b {
    color: var(--danger);
  }

  .ready b {
    color: var(--second);
  }

  .unkept b {
    color: var(--muted);
  }

  .place > :global(button + button) {
    position: absolute;
    inset: auto auto max(24px, env(safe-area-inset-bottom)) 50%;
    translate: -50%;
  }
</style>
