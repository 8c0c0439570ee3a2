<script lang="ts">
  import { openDialogs } from '../components/back.svelte';
  import type { Links } from '../components/page';
  import Controls from './Controls.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import PatternsDialog from './PatternsDialog.svelte';
  import PlayStage from './PlayStage.svelte';
  import type { Simulator } from './simulator.svelte';
  import SlipDialog from './SlipDialog.svelte';
  import Walkthrough from './Walkthrough.svelte';

  const { simulator, links }: { simulator: Simulator; links: Links } = $props();

  const route = $derived(simulator.table.position.route);
  const openInSolve = (): void => void simulator.openInSolve(links);
  const onclose = (): void => void (simulator.dialog = null);

  // Moves that are played behind a dialog would be missed.
  $effect(() => {
    if (openDialogs.size > 0 && simulator.playback.isPlaying) simulator.playback.pause();
  });
</script>

<main>
  <PlayStage {simulator} />
  <section class="card" aria-label={route ? 'The solution' : 'Controls'}>
    {#if route}
      <Walkthrough {simulator} {route} />
    {:else}
      <Controls {simulator} {openInSolve} />
    {/if}
  </section>
</main>

{#if simulator.dialog === 'help'}
  <HelpDialog {onclose} />
{:else if simulator.dialog === 'patterns'}
  <PatternsDialog {simulator} {onclose} />
{:else if simulator.dialog === 'slip'}
  <SlipDialog table={simulator.table} {openInSolve} {onclose} />
{/if}

<style>
  main {
    --gap: 8px;
    display: grid;
    grid-template: minmax(0, 1fr) clamp(252px, 34%, 420px) / minmax(0, 1fr);
    gap: var(--gap);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 560px) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(344px, 30%, 400px);
    }
  }

  @media (max-height: 520px) {
    section {
      padding: 12px;
    }
  }

  @media (min-width: 621px) and (min-height: 521px) {
    main {
      --gap: 16px;
    }
  }
</style>
