<script lang="ts">
  import LessonPicture from '../../cube2d/LessonPicture.svelte';
  import Compass from '../../scene/Compass.svelte';
  import FrontTag from '../../scene/FrontTag.svelte';
  import Stage from '../../scene/Stage.svelte';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import { capitalised } from '../../words/languages';
  import Rich from '../../words/Rich.svelte';
  import Celebration from '../shared/Celebration.svelte';
  import { placeIn } from '../shared/lesson';
  import FlatCube from './FlatCube.svelte';
  import { orientationOf, IN_LESSON } from './orientation';
  import { lastMoves } from './moveList';
  import MoveText from './MoveText.svelte';
  import type { Play } from './play.svelte';
  import StageOpening from './StageOpening.svelte';
  import Timer from './Timer.svelte';

  const { page }: { page: Play } = $props();

  /** In characters. No scramble of a 3x3 is longer. */
  const LONG_SET_UP = 80;

  const { scene, screen, cubes } = $derived(page);
  const label = $derived(
    t(page.cube.solved ? 'play-solved-cube' : 'play-scrambled-cube', { size: page.cube.puzzle }),
  );
  const { moves, route, time, drill } = $derived(cubes.position);
  const [lastNotation] = $derived(lastMoves(moves, 1));
  const lastMove = $derived(cubes.layout.moves.find(({ notation }) => notation === lastNotation));
  const place = $derived(placeIn(route?.lesson, route?.done ?? 0));
  const { opening } = $derived(page.playback);
</script>

<section aria-label={t('play-cube')}>
  {#if cubes.position.setUp && !route && !page.editor.isOpen}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls, also by keys) -->
    <p class="set-up" tabindex={cubes.position.setUp.length > LONG_SET_UP ? 0 : undefined}>
      <Rich key="play-set-up" values={{ moves: cubes.position.setUp }}>
        {#snippet emphasis(moves)}<span class="notation" data-testid="set-up">
            {moves}
          </span>{/snippet}
      </Rich>
    </p>
  {:else if place && !opening}
    <p class="set-up" data-testid="hold">
      <Rich {...orientationOf(cubes.layout, page.colours, IN_LESSON)} />
    </p>
  {/if}
  <div class="stage">
    <div class="view" data-testid="stage">
      <Stage {scene} {screen} {label} turnable={!cubes.position.route} zoomable>
        {#snippet fallback()}<FlatCube {cubes} />{/snippet}
      </Stage>
      <!-- Undo appears where the tag would be. -->
      {#if !screen.isUnavailable && !cubes.hasJumped}<FrontTag
          {scene}
          always={cubes.next !== null}
        />{/if}
    </div>
    {#if settings.showsHiddenFaces && !screen.isUnavailable}<div class="behind">
        {t('play-from-behind')}
      </div>{/if}
    <div class="top">
      <MoveText position={cubes.position} />
      {#if place?.step.diagram}
        <div class="diagram" data-testid="diagram">
          <LessonPicture picture={place.step.diagram} />
        </div>
      {/if}
      {#if time}
        <Timer
          stopwatch={cubes.stopwatch}
          {time}
          isFinished={page.cube.solved}
          isHelped={page.scoring.isHelped && !drill}
        />
      {/if}
    </div>
    {#if !screen.isUnavailable}<div class="compass" inert={Boolean(opening)}>
        <Compass {scene} />
      </div>{/if}
    <div class="options" inert={Boolean(opening)}>
      {#if !screen.isUnavailable}
        <Button
          label={t('play-hidden-faces')}
          caption={capitalised(t('play-hidden-faces-caption'))}
          icon="eye"
          iconOnly
          look="glass"
          aria-pressed={settings.showsHiddenFaces}
          onclick={() => page.toggleHiddenFaces()}
        />
      {/if}
      <Button
        label={t('play-help')}
        icon="help"
        iconOnly
        look="glass"
        onclick={() => (page.dialog = 'help')}
      />
    </div>
    <p class="unseen" aria-live="polite">
      {#if lastMove && !route}{t('play-last-move', {
          number: moves.length,
          words: lastMove.words,
        })}{/if}
    </p>
    {#if opening}<StageOpening stage={opening} />{/if}
    {#if cubes.hasJumped}
      <div class="undo">
        <Button label={t('control-undo')} icon="undo" look="glass" onclick={() => page.undo()} />
      </div>
    {/if}
    {#if page.isCelebrating}<Celebration
        text={t('play-celebration')}
        onend={() => (page.isCelebrating = false)}
      />{/if}
  </div>
</section>

<style>
  section {
    --edge: var(--gap);
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(var(--sky-high), var(--sky-low));
  }

  .set-up {
    padding: 6px 12px;
    background: var(--glass);
    font-size: clamp(0.85rem, 1.5vw, 1.2rem);
    line-height: 1.25;
  }

  .set-up[tabindex] {
    flex: none;
    max-height: 4.2em;
    overflow-y: auto;
  }

  .stage {
    position: relative;
    flex: 1;
    container-type: size;
  }

  .stage > div {
    position: absolute;
  }

  .view {
    inset: 0;
  }

  .top {
    inset: var(--edge) var(--edge) auto;
    display: flex;
    align-items: start;
    gap: 8px;
    pointer-events: none;
  }

  .diagram {
    width: clamp(56px, 22cqmin, 132px);
  }

  .behind {
    inset: calc(42px + 38cqmin) auto auto 0;
    width: 38cqmin;
    font-size: 0.85rem;
    font-weight: 500;
    text-align: center;
    pointer-events: none;
  }

  .compass {
    --compass: clamp(56px, 14cqmin, 92px);
    inset: auto auto var(--edge) var(--edge);
  }

  .undo {
    inset: auto auto var(--edge) 50%;
    translate: -50%;
  }

  .options {
    inset: auto var(--edge) var(--edge) auto;
    display: grid;
    gap: 6px;
  }
</style>
