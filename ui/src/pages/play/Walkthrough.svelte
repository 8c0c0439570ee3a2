<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import { giveKeysToPage } from '../../widgets/keys';
  import { digits, say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Links } from '../shared/page';
  import { holdOf } from './hold';
  import type { Play } from './play.svelte';
  import { nextStep, type Route } from './position';
  import RouteList from './RouteList.svelte';
  import { speak, voice } from './voice.svelte';
  import { keepScreenAwake } from './wakeLock';

  const { page, route, links }: { page: Play; route: Route; links: Links } = $props();

  const playback = $derived(page.playback);
  const total = $derived(route.steps.length);
  const step = $derived(nextStep({ route }));
  const progress = $derived(
    t(step ? 'play-step' : 'play-all-done', { number: route.done + 1, count: total }),
  );

  const isUnderWay = $derived(step !== undefined);

  // The user's hands are on the real cube, so the screen is not touched for a while.
  $effect(() => (isUnderWay ? keepScreenAwake() : undefined));

  const words = $derived(step ? say(step.words) : t('play-finished'));
  const hold = $derived(
    route.done === 0 && !route.half ? holdOf(page.cubes.layout, page.colours) : null,
  );
  const spoken = $derived(hold ? `${t(hold.key, hold.values)} ${words}` : words);
  $effect(() => (settings.speaks ? speak(route.half ? t('play-halfway') : spoken) : undefined));
</script>

<div class="walkthrough">
  <header>
    <p class="muted" data-testid="progress">{progress}</p>
    <Button label={t('play-slipped')} look="quiet" onclick={() => (page.dialog = 'slip')} />
    <Button
      label={t('play-stop-following')}
      icon="close"
      iconOnly
      look="quiet"
      onclick={() => page.stopGuiding()}
    />
  </header>
  <div class="instruction" aria-live="polite">
    <div>
      {#if hold}<p class="hold" data-testid="hold">
          <Rich key={hold.key} values={hold.values} />
        </p>{/if}
      <h2 data-testid="instruction">{words}</h2>
      {#if route.half}
        <p class="muted">{t('play-halfway')}</p>
      {/if}
    </div>
    {#if step}<b>{step.notation}</b>{/if}
  </div>
  <div class="transport">
    <Button
      label={t(playback.isPlaying ? 'play-pause' : 'play-play')}
      caption={t(playback.isPlaying ? 'play-pause' : 'play-play-caption')}
      icon={playback.isPlaying ? 'pause' : 'play'}
      iconOnly
      onclick={() => playback.toggle()}
    />
    {#if voice()}
      <Button
        label={t('play-speak')}
        icon="speak"
        iconOnly
        aria-pressed={Boolean(settings.speaks)}
        onclick={() => (settings.speaks = !settings.speaks)}
      />
    {/if}
    <input
      type="range"
      max={total}
      value={route.done}
      aria-label={t('play-steps-done')}
      aria-valuetext={progress}
      oninput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      onpointerup={giveKeysToPage}
    />
    <Button
      label={t('play-speed', { seconds: digits(String(playback.seconds)) })}
      onclick={() => playback.changeSpeed()}
    />
  </div>
  <div class="steps">
    <Button
      label={t('play-back')}
      icon="previous"
      disabled={route.done === 0 && !route.half}
      onclick={() => playback.step(-1)}
    />
    {#if step}
      <Button label={t('play-next')} icon="next" look="primary" onclick={() => playback.step(1)} />
    {:else}
      <Button
        label={t('play-another')}
        look="primary"
        onclick={() => links.open('solve').startAfresh?.()}
      />
    {/if}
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
    flex: 1 0 auto;
    min-height: 76px;
    gap: 10px;
  }

  .instruction p {
    font-size: 0.85rem;
    font-weight: 400;
    line-height: 1.2;
  }

  .instruction .hold {
    margin-bottom: 2px;
    font-size: 0.95rem;
  }

  .instruction > b {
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
