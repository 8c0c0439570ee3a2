<!-- Following a solution: the cube, one sentence, the step's number, Back and Next. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';

  import LessonPicture from '../../../cube2d/LessonPicture.svelte';
  import { openDialogs } from '../../../widgets/back.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { say, t } from '../../../words';
  import { placeIn } from '../lesson';
  import type { Links } from '../page';
  import ScreenBar from '../ScreenBar.svelte';
  import Track from '../Track.svelte';
  import { keepScreenAwake } from '../wakeLock';
  import Instruction from './Instruction.svelte';
  import MoveText from './MoveText.svelte';
  import { isUnderWay, type Route } from './position';
  import { progressOf } from './progress';
  import type { Simulator } from './simulator.svelte';
  import SimulatorStage from './SimulatorStage.svelte';
  import StagePicture from './StagePicture.svelte';
  import Steps from './Steps.svelte';

  interface Props {
    simulator: Simulator;
    route: Route;
    links: Links;
    /** Whether the moves are written over the cube. Those of a lesson's step always are. */
    showsNotation?: boolean;
  }

  const { simulator, route, links, showsNotation = false }: Props = $props();

  const hasRoomForList = new MediaQuery('(min-aspect-ratio: 6 / 5) and (min-height: 600px)');

  const { cubes, playback } = $derived(simulator);
  const { opening, ending } = $derived(playback);
  const diagram = $derived(placeIn(route.lesson, route.done)?.step.diagram);
  const isFinished = $derived(route.done === route.steps.length);
  const isResuming = $derived(cubes.isOrienting && isUnderWay(route));

  // The user's hands are on the real cube, so the screen is not touched for a while.
  $effect(() => (isFinished ? undefined : keepScreenAwake()));

  // Moves that are played behind a dialog would be missed.
  $effect(() => {
    if (openDialogs.size > 0 && playback.isPlaying) playback.pause();
  });
</script>

<main class={['fitted arrives', { lesson: route.lesson, listed: hasRoomForList.current }]}>
  <ScreenBar
    {links}
    back={{ label: t('play-stop-following'), icon: 'close', go: () => simulator.stopGuiding() }}
  >
    <button type="button" aria-haspopup="dialog" onclick={() => (simulator.dialog = 'steps')}>
      <span data-testid="progress" data-done={route.done}>{progressOf(simulator, route)}</span>
      <Icon name="down" />
    </button>
    {#snippet actions()}
      <Button
        label={t(playback.isPlaying ? 'play-pause' : 'play-auto')}
        icon={playback.isPlaying ? 'pause' : 'play'}
        iconOnly
        look="quiet"
        onclick={() => (playback.isPlaying ? playback.toggle() : (simulator.dialog = 'pace'))}
      />
    {/snippet}
  </ScreenBar>
  <SimulatorStage {simulator}>
    {#snippet top()}
      {#if (showsNotation || route.lesson) && !cubes.isOrienting}
        <MoveText position={cubes.position} />
        {#if diagram}<div class="diagram" data-testid="diagram">
            <LessonPicture picture={diagram} />
          </div>{/if}
      {/if}
    {/snippet}
    {#if opening}
      <StagePicture
        picture={opening.goal}
        label={say(opening.aim)}
        caption={t(opening.goal.view === 'below' ? 'learn-goal-from-below' : 'learn-goal')}
      />
    {:else if ending}
      <StagePicture
        picture={{ colours: cubes.position.cube.colours, view: 'above', arrows: [] }}
        label={say(ending.outcome)}
        caption={t('play-stage-picture')}
      />
    {/if}
    {#snippet corner()}
      {#if cubes.hasJumped}<Button
          label={t('control-undo')}
          onclick={() => simulator.undo()}
        />{/if}
      <Button
        label={t(isFinished && cubes.position.cube.solved ? 'play-not-solved' : 'play-slipped')}
        onclick={() => (simulator.dialog = 'slip')}
      />
    {/snippet}
  </SimulatorStage>
  <section aria-label={t('play-solution')}>
    <Track share={route.done / route.steps.length} />
    <Instruction {simulator} {route} />
    <div class="steps">
      {#if isResuming}
        <Button label={t('play-another')} large onclick={() => simulator.takeAnother(links)} />
      {:else}
        <Button
          label={t('play-back')}
          large
          onclick={() => (cubes.isOrienting ? simulator.stopGuiding() : playback.step(-1))}
        />
      {/if}
      {#if isFinished}
        <Button
          label={t('play-another')}
          look="primary"
          large
          onclick={() => simulator.takeAnother(links)}
        />
      {:else}
        <Button
          label={t(isResuming ? 'control-go-on' : 'play-next')}
          look="primary"
          large
          onclick={() => playback.step(1)}
        />
      {/if}
    </div>
    {#if hasRoomForList.current}<div class="list">
        <Steps {route} onseek={(done) => playback.seek(done)} />
      </div>{/if}
  </section>
</main>

<style>
  main {
    --told: 6rem;
    display: grid;
    grid-template: 'bar' 'stage' minmax(96px, 1fr) 'panel' / minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
  }

  .lesson {
    --told: 9.5rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    min-height: var(--target);
    margin-inline: auto;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.05;
  }

  .diagram {
    width: clamp(56px, 22cqmin, 132px);
  }

  section {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--space-1);
    min-height: 0;
    padding-top: var(--space-1);
  }

  .steps {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-2);
  }

  .list {
    display: grid;
    flex: 1000 1 0;
    min-height: 0;
    margin-top: var(--space-3);
  }

  @media (min-height: 700px) {
    main {
      --told: 8rem;
    }

    .lesson {
      --told: 11.5rem;
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 500px) {
    main {
      grid-template: 'stage bar' 'stage panel' minmax(0, 1fr) / minmax(0, 1fr) clamp(
          min(344px, 60%),
          32%,
          420px
        );
    }

    main:not(.listed) {
      --told: 0px;
    }
  }
</style>
