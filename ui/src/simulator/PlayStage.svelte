<script lang="ts">
  import Button from '../components/Button.svelte';
  import { settings } from '../components/settings.svelte';
  import Compass from '../scene/Compass.svelte';
  import FrontTag from '../scene/FrontTag.svelte';
  import Stage from '../scene/Stage.svelte';
  import Celebration from './Celebration.svelte';
  import FlatCube from './FlatCube.svelte';
  import { lastMoves } from './moveList';
  import MoveText from './MoveText.svelte';
  import type { Simulator } from './simulator.svelte';
  import Timer from './Timer.svelte';

  const { simulator }: { simulator: Simulator } = $props();

  const { scene, screen, table } = $derived(simulator);
  const label = $derived(
    `A ${simulator.cube.solved ? 'solved' : 'scrambled'} ${simulator.cube.size} cube`,
  );
  const { moves, route, time } = $derived(table.position);
  const [lastNotation] = $derived(lastMoves(moves, 1));
  const lastMove = $derived(table.layout.moves.find(({ notation }) => notation === lastNotation));
</script>

<section aria-label="The cube">
  <div class="view" data-testid="stage">
    <Stage {scene} {screen} {label} turnable={!table.position.route} zoomable>
      {#snippet fallback()}<FlatCube {table} />{/snippet}
    </Stage>
    {#if !screen.isUnavailable}<FrontTag {scene} always={table.next !== null} />{/if}
  </div>
  {#if settings.showsHiddenFaces && !screen.isUnavailable}<div class="behind">From behind</div>{/if}
  <div class="top">
    <MoveText position={table.position} />
    {#if time}<Timer stopwatch={table.stopwatch} {time} isFinished={simulator.cube.solved} />{/if}
  </div>
  {#if !screen.isUnavailable}<div class="compass"><Compass {scene} /></div>{/if}
  <div class="options">
    {#if !screen.isUnavailable}
      <Button
        label="Show the hidden faces"
        icon="eye"
        iconOnly
        look="glass"
        aria-pressed={settings.showsHiddenFaces}
        onclick={() => simulator.toggleHiddenFaces()}
      />
    {/if}
    <Button
      label="Every control"
      icon="help"
      iconOnly
      look="glass"
      onclick={() => (simulator.dialog = 'help')}
    />
  </div>
  <p class="unseen" aria-live="polite">
    {#if lastMove && !route}Move {moves.length}: {lastMove.words}{/if}
  </p>
  {#if simulator.isCelebrating}<Celebration onend={() => (simulator.isCelebrating = false)} />{/if}
</section>

<style>
  section {
    --edge: var(--gap);
    position: relative;
    container-type: size;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(var(--sky-high), var(--sky-low));
  }

  section > div {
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

  .options {
    inset: auto var(--edge) var(--edge) auto;
    display: grid;
    gap: 6px;
  }
</style>
