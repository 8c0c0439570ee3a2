<script lang="ts">
  import { t } from '../../words';
  import { lastMoves } from '../shared/simulator/moveList';
  import MoveText from '../shared/simulator/MoveText.svelte';
  import SimulatorStage from '../shared/simulator/SimulatorStage.svelte';
  import type { Play } from './play.svelte';
  import Timer from './Timer.svelte';

  const { page }: { page: Play } = $props();

  const { cubes } = $derived(page);
  const { moves, time, drill } = $derived(cubes.position);
  const [lastNotation] = $derived(lastMoves(moves, 1));
  const lastMove = $derived(cubes.layout.moves.find(({ notation }) => notation === lastNotation));
</script>

<SimulatorStage simulator={page}>
  {#snippet top()}
    <MoveText position={cubes.position} />
    {#if time}
      <Timer
        stopwatch={cubes.stopwatch}
        {time}
        isFinished={page.cube.solved}
        isHelped={page.scoring.isHelped && !drill}
      />
    {/if}
  {/snippet}
  <p class="unseen" aria-live="polite">
    {#if lastMove}{t('play-last-move', { number: moves.length, words: lastMove.words })}{/if}
  </p>
</SimulatorStage>
