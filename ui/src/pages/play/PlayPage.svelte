<script lang="ts">
  import { puzzles } from '../../state/puzzles';
  import { openDialogs } from '../../widgets/back.svelte';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import Controls from './Controls.svelte';
  import EditorPanel from './editor/EditorPanel.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import LearnDialog from './LearnDialog.svelte';
  import LearnHowDialog from './LearnHowDialog.svelte';
  import PatternsDialog from './PatternsDialog.svelte';
  import type { Play } from './play.svelte';
  import PlayStage from './PlayStage.svelte';
  import PrimerDialog from './PrimerDialog.svelte';
  import SlipDialog from './SlipDialog.svelte';
  import Walkthrough from './Walkthrough.svelte';

  const { page, links }: { page: Play; links: Links } = $props();

  const route = $derived(page.cubes.position.route);
  const openInSolve = (): void => void page.openInSolve(links);
  const onclose = (): void => void (page.dialog = null);

  // Moves that are played behind a dialog would be missed.
  $effect(() => {
    if (openDialogs.size > 0 && page.playback.isPlaying) page.playback.pause();
  });
</script>

<main class={{ lesson: route?.lesson, editing: page.editor.isOpen }}>
  <PlayStage {page} />
  <section class="card" aria-label={t(route ? 'play-solution' : 'play-controls')}>
    {#if page.editor.isOpen}
      <EditorPanel {page} />
    {:else if route}
      <Walkthrough {page} {route} {links} />
    {:else}
      <Controls {page} {openInSolve} />
    {/if}
  </section>
</main>

{#if page.dialog === 'help'}
  <HelpDialog {links} chooseKeys={() => (page.dialog = 'keys')} {onclose} />
{:else if page.dialog === 'keys'}
  <KeysDialog layout={puzzles.layout(puzzles.usual)} {onclose} />
{:else if page.dialog === 'patterns'}
  <PatternsDialog {page} {links} {onclose} />
{:else if page.dialog === 'learn'}
  <LearnDialog {page} {onclose} />
{:else if page.dialog === 'learnHow'}
  <LearnHowDialog {page} {links} {onclose} />
{:else if page.dialog === 'primer'}
  <PrimerDialog primer={page.primer} layout={page.cubes.layout} {onclose} />
{:else if page.dialog === 'slip'}
  <SlipDialog cubes={page.cubes} scan={() => page.scanAfresh(links)} {openInSolve} {onclose} />
{/if}

<style>
  main {
    --gap: 8px;
    --least: 16.5rem;
    display: grid;
    grid-template: minmax(0, 1fr) clamp(min(var(--least), 62%), 34%, 420px) / minmax(0, 1fr);
    gap: var(--gap);
  }

  .lesson {
    --least: 18.5rem;
  }

  .editing {
    --least: 24rem;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 500px) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(min(344px, 62%), 30%, 400px);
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
