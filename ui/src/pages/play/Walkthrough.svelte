<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import { digits, say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import { placeIn } from '../shared/lesson';
  import LessonList from '../shared/LessonList.svelte';
  import type { Links } from '../shared/page';
  import { speak, voice } from '../shared/voice.svelte';
  import { keepScreenAwake } from '../shared/wakeLock';
  import { endsUnsolved } from '../shared/stickers';
  import { orientationOf, IN_LESSON } from './orientation';
  import type { Play } from './play.svelte';
  import { nextStep, type Route } from './position';
  import RouteList from './RouteList.svelte';
  import RouteSlider from './RouteSlider.svelte';

  const { page, route, links }: { page: Play; route: Route; links: Links } = $props();

  const playback = $derived(page.playback);
  const total = $derived(route.steps.length);
  const step = $derived(nextStep({ route }));
  const { lesson } = $derived(route);
  const place = $derived(placeIn(lesson, route.done));
  const { opening } = $derived(playback);
  const { drill } = $derived(page.cubes.position);
  const progress = $derived.by(() => {
    if (!lesson)
      return t(step ? 'play-step' : 'play-all-done', { number: route.done + 1, count: total });
    if (!place) return t('learn-all-done');
    const { title, steps } = place.stage;
    return opening
      ? t('learn-opening', {
          title,
          number: lesson.stages.indexOf(opening) + 1,
          count: lesson.stages.length,
        })
      : t('learn-step', { title, number: steps.indexOf(place.step) + 1, count: steps.length });
  });

  const isUnderWay = $derived(step !== undefined);

  // The user's hands are on the real cube, so the screen is not touched for a while.
  $effect(() => (isUnderWay ? keepScreenAwake() : undefined));

  const isToGoal = $derived(endsUnsolved(route.steps));
  const words = $derived(step ? say(step.words) : t(isToGoal ? 'goal-reached' : 'play-finished'));
  const hold = $derived(
    route.done === 0 && !route.half
      ? orientationOf(page.cubes.layout, page.colours, lesson && IN_LESSON)
      : null,
  );
  const spoken = $derived.by(() => {
    if (opening) return `${progress}. ${say(opening.aim)} ${say(opening.tip)}`;
    if (route.half) return t('play-halfway');
    const why = place?.step.from === route.done && say(place.step.why);
    return [hold && t(hold.key, hold.values), why, words].filter(Boolean).join(' ');
  });
  $effect(() => (settings.speaks ? speak(spoken) : undefined));
</script>

<div class={['walkthrough', { lesson }]}>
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
  <div class="told" aria-live="polite">
    {#if place}<p class="why" data-testid="why">{say(opening?.aim ?? place.step.why)}</p>{/if}
    {#if opening}
      <p class="why muted" data-testid="tip">{say(opening.tip)}</p>
    {:else}
      <div class="instruction">
        <div>
          {#if hold && !lesson}<p class="hold" data-testid="hold"><Rich {...hold} /></p>{/if}
          <h2 data-testid="instruction">{words}</h2>
          {#if route.half}
            <p class="muted">{t('play-halfway')}</p>
          {/if}
        </div>
        {#if step}
          <b>{step.notation}</b>
        {:else if !lesson && !isToGoal}
          <Button label={t('learn-how')} icon="learn" onclick={() => (page.dialog = 'learnHow')} />
        {/if}
      </div>
    {/if}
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
    <RouteSlider {playback} {route} {progress} />
    <Button
      label={t('play-speed', { seconds: digits(String(playback.seconds)) })}
      onclick={() => playback.changeSpeed()}
    />
  </div>
  <div class="steps">
    <Button
      label={t('play-back')}
      icon="previous"
      disabled={!playback.canGoBack}
      onclick={() => playback.step(-1)}
    />
    {#if step}
      <Button label={t('play-next')} icon="next" look="primary" onclick={() => playback.step(1)} />
    {:else}
      <Button
        label={t('play-another')}
        look="primary"
        onclick={() => (drill ? page.startDrill(drill) : page.solvePage(links).startAfresh?.())}
      />
    {/if}
  </div>
  <div class="list">
    {#if lesson}
      <LessonList {lesson} current={place?.step} onseek={(done) => playback.seek(done)} />
    {:else}
      <RouteList {route} onseek={(done) => playback.seek(done)} />
    {/if}
  </div>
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
  .instruction div {
    flex: 1;
    min-width: 0;
    font-weight: 500;
  }

  /* Room for the longest words, so that the buttons stay under the thumb. */
  .told {
    display: grid;
    flex: 1 0 auto;
    align-content: center;
    gap: 4px;
    min-height: 76px;
  }

  .lesson .told {
    grid-template-rows: auto 1fr;
    align-items: start;
  }

  .lesson .instruction {
    grid-row: 2;
    align-self: end;
  }

  .lesson header p {
    line-height: 1;
  }

  .why {
    font-size: 0.92rem;
    line-height: 1.15;
  }

  .lesson h2 {
    font-size: 1.1rem;
    line-height: 1.1;
  }

  .instruction {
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
    .told {
      flex: 0 0 124px;
    }

    .lesson .told {
      flex-basis: 11rem;
    }

    .why {
      font-size: 1.1rem;
    }

    h2 {
      font-size: 1.6rem;
    }

    .lesson h2 {
      font-size: 1.35rem;
    }

    .list {
      display: grid;
      flex: 1 1 0;
      min-height: 0;
    }
  }
</style>
