<script lang="ts">
  import Button from '../components/Button.svelte';
  import { counted } from '../components/format';
  import { giveKeysToPage } from '../components/keys';
  import { nextStep, type Route } from './position';
  import RouteList from './RouteList.svelte';
  import type { Simulator } from './simulator.svelte';
  import { keepScreenAwake } from './wakeLock';

  const { simulator, route }: { simulator: Simulator; route: Route } = $props();

  const playback = $derived(simulator.playback);
  const total = $derived(route.steps.length);
  const step = $derived(nextStep({ route }));
  const progress = $derived(
    step ? `Step ${route.done + 1} of ${total}` : `All ${counted(total, 'step')} done`,
  );

  const isUnderWay = $derived(step !== undefined);

  // The user's hands are on the real cube, so the screen is not touched for a while.
  $effect(() => (isUnderWay ? keepScreenAwake() : undefined));
</script>

<div class="walkthrough">
  <header>
    <p class="muted" data-testid="progress">{progress}</p>
    <Button label="I slipped" look="quiet" onclick={() => (simulator.dialog = 'slip')} />
    <Button
      label="Stop following"
      icon="close"
      iconOnly
      look="quiet"
      onclick={() => simulator.stopGuiding()}
    />
  </header>
  <div class="instruction" aria-live="polite">
    <div>
      <h2 data-testid="instruction">{step?.words ?? 'Your cube is solved'}</h2>
      {#if route.half}
        <p class="muted">Halfway there: one more quarter turn.</p>
      {:else if route.done === 0}
        <p class="muted">Hold your cube as shown, with the front facing you.</p>
      {/if}
    </div>
    {#if step}<b>{step.notation}</b>{/if}
  </div>
  <div class="transport">
    <Button
      label={playback.isPlaying ? 'Pause' : 'Play the moves'}
      icon={playback.isPlaying ? 'pause' : 'play'}
      iconOnly
      onclick={() => playback.toggle()}
    />
    <input
      type="range"
      max={total}
      value={route.done}
      aria-label="Steps done"
      aria-valuetext={progress}
      oninput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      onpointerup={giveKeysToPage}
    />
    <Button label="Speed {playback.speed}×" onclick={() => playback.changeSpeed()} />
  </div>
  <div class="steps">
    <Button
      label="Back"
      icon="previous"
      disabled={route.done === 0 && !route.half}
      onclick={() => playback.step(-1)}
    />
    <Button
      label="Next"
      icon="next"
      look="primary"
      disabled={!step}
      onclick={() => playback.step(1)}
    />
  </div>
  <div class="list"><RouteList {route} onseek={(done) => playback.seek(done)} /></div>
</div>

<style>
  .walkthrough {
    display: flex;
    flex-direction: column;
    gap: calc(var(--gap) - 2px);
    min-height: 0;
  }

  header,
  .instruction,
  .transport {
    display: flex;
    align-items: center;
  }

  header {
    margin: -10px -8px -6px 0;
    color: var(--accent);
  }

  header p,
  .instruction div,
  input {
    flex: 1;
    min-width: 0;
    font-weight: 500;
  }

  /* Room for the longest words, so that the buttons stay under the thumb. */
  .instruction {
    flex: 1 0 76px;
    gap: 10px;
  }

  .instruction p {
    font-size: 0.85rem;
    font-weight: 400;
    line-height: 1.2;
  }

  b {
    min-width: 1.9em;
    border-radius: 12px;
    background: var(--accent-wash);
    font-size: 1.8rem;
    font-weight: 600;
    line-height: 1.7;
    text-align: center;
  }

  .transport {
    gap: 8px;
  }

  input {
    height: var(--target);
    accent-color: var(--accent);
  }

  .steps {
    --target: 56px;
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 8px;
    font-size: 1.15rem;
  }

  .list {
    display: none;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-height: 600px) {
    .instruction {
      flex: 0 0 124px;
    }

    h2 {
      font-size: 1.6rem;
    }

    .list {
      display: grid;
      flex: 1 1 0;
      min-height: 0;
    }
  }
</style>
