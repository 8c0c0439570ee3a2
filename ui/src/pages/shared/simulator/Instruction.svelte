<!-- What to do now, written and perhaps spoken. -->
<script lang="ts">
  import { puzzles } from '../../../state/puzzles';
  import { settings } from '../../../state/settings.svelte';
  import Button from '../../../widgets/Button.svelte';
  import { say, t } from '../../../words';
  import Rich from '../../../words/Rich.svelte';
  import { placeIn } from '../lesson';
  import { endsUnsolved } from '../stickers';
  import { speak } from '../voice.svelte';
  import { IN_LESSON, orientationOf } from './orientation';
  import { nextStep, type Route } from './position';
  import { progressOf } from './progress';
  import type { Simulator } from './simulator.svelte';

  const { simulator, route }: { simulator: Simulator; route: Route } = $props();

  const {
    cubes,
    playback: { opening, ending },
  } = $derived(simulator);
  const step = $derived(nextStep({ route }));
  const place = $derived(placeIn(route.lesson, route.done));
  const isToGoal = $derived(endsUnsolved(route.steps));
  const words = $derived(step ? say(step.words) : t(isToGoal ? 'goal-reached' : 'play-finished'));
  const hold = $derived(
    orientationOf(
      cubes.layout,
      cubes.position.cube.colours,
      cubes.isOrienting ? undefined : IN_LESSON,
    ),
  );
  const spoken = $derived.by(() => {
    if (cubes.isOrienting) return t(hold.key, hold.values);
    if (opening) return `${progressOf(simulator, route)}. ${say(opening.aim)} ${say(opening.tip)}`;
    if (ending) return `${say(ending.outcome)} ${t('play-stage-compare')}`;
    if (route.half) return t('play-halfway');
    return place?.step.from === route.done ? `${say(place.step.why)} ${words}` : words;
  });
  $effect(() => (settings.speaks ? speak(spoken) : undefined));
</script>

<div class={{ lesson: place }} aria-live="polite">
  {#if cubes.isOrienting}
    <h2 class="holding" data-testid="holding"><Rich {...hold} /></h2>
    {#if !route.steps.some(({ isRotation }) => isRotation)}<p class="muted">
        {t('play-keep-holding')}
      </p>{/if}
  {:else if opening}
    <h2 class="holding" data-testid="why">{say(opening.aim)}</h2>
    <p class="muted" data-testid="tip">{say(opening.tip)}</p>
  {:else if ending}
    <h2 class="holding" data-testid="outcome">{say(ending.outcome)}</h2>
    <p class="muted">{t('play-stage-compare')}</p>
  {:else}
    {#if place}<p data-testid="why">{say(place.step.why)}</p>{/if}
    <h2 data-testid="instruction">{words}</h2>
    {#if route.half}
      <p class="muted">{t('play-halfway')}</p>
    {:else if place}
      <p class="muted" data-testid="hold"><Rich {...hold} /></p>
    {:else if !step && !route.lesson && !isToGoal && puzzles.can(cubes.layout.puzzle, 'teach')}
      <Button
        label={t('learn-how')}
        icon="learn"
        look="quiet"
        onclick={() => (simulator.dialog = 'learnHow')}
      />
    {/if}
  {/if}
</div>

<style>
  /* Room for the longest words, so that the cube stays put from step to step. */
  div {
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
    min-height: var(--told);
    padding-inline: var(--space-1);
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    font-size: var(--text-xl);
    line-height: 1.15;
  }

  .holding {
    font-size: var(--text-l);
    font-weight: 400;
  }

  p {
    font-size: var(--text-s);
    line-height: 1.2;
  }

  @media (max-height: 699px) {
    .lesson h2 {
      font-size: var(--text-l);
    }

    .lesson h2[data-testid='why'] {
      font-size: var(--text-m);
    }
  }

  @media (min-height: 700px) {
    p {
      font-size: var(--text-m);
    }
  }
</style>
