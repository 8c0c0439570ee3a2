<script lang="ts">
  import { isUnfolded } from '../../state/folds';
  import { puzzles } from '../../state/puzzles';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import SimulatorDialogs from '../shared/simulator/SimulatorDialogs.svelte';
  import Walkthrough from '../shared/simulator/Walkthrough.svelte';
  import Caption from './Caption.svelte';
  import Controls from './Controls.svelte';
  import DrillTitle from './DrillTitle.svelte';
  import EditorPanel from './editor/EditorPanel.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import Pad from './Pad.svelte';
  import PatternsDialog from './PatternsDialog.svelte';
  import type { Play } from './play.svelte';
  import PlayStage from './PlayStage.svelte';

  const { page, links }: { page: Play; links: Links } = $props();

  const { route, drill } = $derived(page.cubes.position);
  const isEditing = $derived(page.editor.isOpen);
  const onclose = (): void => void (page.sheet = null);

  function stopDrill(): void {
    page.stopDrill();
    links.open('learn');
  }
</script>

{#if route && !isEditing}
  <Walkthrough simulator={page} {route} {links} showsNotation />
{:else}
  <main class={['fitted', { editing: isEditing, padded: !isEditing && isUnfolded('pad') }]}>
    <ScreenBar
      {links}
      shares
      onmore={isEditing ? undefined : () => (page.sheet = 'more')}
      back={drill && { label: t('learn-stop-drill'), icon: 'previous', go: stopDrill }}
    >
      {#if isEditing}
        {t('editor-open')}
      {:else if drill}
        <DrillTitle {page} attempt={drill} />
      {:else}
        <PuzzleChoice
          among={puzzles.all}
          value={page.cube.puzzle}
          onchange={(puzzle) => page.setPuzzle(puzzle)}
        />
      {/if}
    </ScreenBar>
    <PlayStage {page} />
    {#if isEditing}
      <section class="card" aria-label={t('editor-open')}><EditorPanel {page} /></section>
    {:else}
      <div class="caption"><Caption {page} /></div>
      {#if isUnfolded('pad')}<section class="card arrives" aria-label={t('play-pad')}>
          <Pad {page} />
        </section>{/if}
      <div class="controls"><Controls {page} /></div>
    {/if}
  </main>
{/if}

<SimulatorDialogs simulator={page} {links} />
{#if page.sheet === 'more'}
  <MoreDialog {page} {links} {onclose} />
{:else if page.sheet === 'patterns'}
  <PatternsDialog {page} {links} {onclose} />
{/if}

<style>
  main {
    --side: clamp(min(316px, 64%), 30%, 400px);
    display: grid;
    grid-template: 'bar' 'stage' minmax(0, 1fr) 'caption' 'controls' / minmax(0, 1fr);
    gap: var(--space-1) var(--space-2);
  }

  .padded {
    grid-template:
      'bar' 'stage' minmax(0, 1fr) 'caption' 'panel' clamp(140px, 32%, 320px)
      'controls' / minmax(0, 1fr);
  }

  .editing {
    grid-template: 'bar' 'stage' minmax(0, 1fr) 'panel' min(24rem, 56%) / minmax(0, 1fr);
  }

  section {
    display: grid;
    grid-area: panel;
    grid-template-columns: minmax(0, 1fr);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .caption,
  .controls {
    width: 100%;
    max-width: 560px;
    margin-inline: auto;
  }

  /* Its height is its own, so that nothing shifts when a hint opens in it. */
  .caption {
    position: relative;
    grid-area: caption;
    height: 4.25rem;
  }

  .controls {
    grid-area: controls;
    align-self: end;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 500px) {
    .padded {
      grid-template:
        'bar bar' 'stage panel' minmax(0, 1fr)
        'caption caption' 'controls controls' / minmax(0, 1fr) var(--side);
    }

    .editing {
      grid-template: 'stage bar' 'stage panel' minmax(0, 1fr) / minmax(0, 1fr) var(--side);
    }
  }

  @media (max-height: 520px) and (min-width: 500px) {
    main:not(.editing) {
      grid-template:
        'stage bar' 'stage caption' minmax(0, 1fr) 'stage controls' / minmax(0, 1fr)
        var(--side);
    }

    main.padded {
      grid-template:
        'stage bar' 'stage panel' minmax(0, 1fr) 'caption controls' / minmax(0, 1fr)
        var(--side);
    }

    .caption {
      align-self: end;
    }
  }

  /* An open keyboard leaves room for the field alone. */
  @media (max-height: 520px) and (max-width: 499px) {
    .padded:has(:global(textarea:focus)) {
      grid-template: 'bar' 0 'stage' 0 'panel' minmax(0, 1fr) / minmax(0, 1fr);
    }

    .padded:has(:global(textarea:focus)) > :global(div) {
      display: none;
    }
  }
</style>
