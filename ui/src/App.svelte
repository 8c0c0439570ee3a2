<script lang="ts">
  import { untrack } from 'svelte';

  import AnalysePage from './analysis/AnalysePage.svelte';
  import type { PageName } from './backend';
  import { followBackButton, openDialogs } from './components/back.svelte';
  import { backlog } from './components/backlog';
  import { appKey, giveKeysToPage, keepFocusOffButtons, ownsKey, pageKey } from './components/keys';
  import { PAGE_NAMES, type Links, type Page } from './components/page';
  import { keepSaved } from './components/saving.svelte';
  import { settings } from './components/settings.svelte';
  import Toast from './components/Toast.svelte';
  import SolvePage from './editor/SolvePage.svelte';
  import Header from './Header.svelte';
  import PlayPage from './simulator/PlayPage.svelte';
  import type { Workspace } from './workspace';

  const { workspace }: { workspace: Workspace } = $props();

  const { services, pages } = untrack(() => workspace);
  const current: Page = $derived(pages[settings.page]);

  keepSaved(() => ({ kind: 'settings', data: $state.snapshot(settings) }), services);
  keepSaved(() => ({ kind: 'solve', data: pages.solve.saved }), services);
  keepSaved(() => ({ kind: 'play', data: pages.play.saved }), services);
  keepSaved(() => ({ kind: 'analyse', data: pages.analyse.saved }), services);
  followBackButton(() => [
    ...(settings.page === 'solve' ? [] : [() => show('solve')]),
    ...openDialogs,
  ]);
  untrack(() => current.enter?.());

  function show(page: PageName): void {
    for (const close of [...openDialogs]) close();
    giveKeysToPage();
    if (page === settings.page) return;
    current.leave?.();
    settings.page = page;
    current.enter?.();
    services.notices.dismiss();
    scrollTo(0, 0);
  }

  const links: Links = {
    solve(size, colours) {
      pages.solve.open(size, colours);
      show('solve');
    },
    play(colours, steps) {
      pages.play.open(colours, steps);
      show('play');
    },
  };

  function onkeydown(event: KeyboardEvent): void {
    backlog.keyArrived(event.timeStamp, performance.now());
    if (event.defaultPrevented) return;
    const wanted = PAGE_NAMES[pageKey(event) ?? -1];
    const key = appKey(event);
    if (wanted) show(wanted);
    else if (ownsKey(event)) return;
    else if (key) current[key]();
    else if (!current.handleKey(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onmousedown={keepFocusOffButtons} />

<div class={['app', { fitted: settings.page === 'play' }]}>
  <Header onshow={show} />
  {#if settings.page === 'solve'}
    <SolvePage editor={pages.solve} {links} />
  {:else if settings.page === 'play'}
    <PlayPage simulator={pages.play} {links} />
  {:else}
    <AnalysePage
      analyst={pages.analyse}
      {links}
      others={{ Solve: pages.solve.draft.colours, Play: pages.play.cube.colours }}
    />
  {/if}
</div>
<Toast notices={services.notices} />

<style>
  .app {
    max-width: 1400px;
    margin-inline: auto;
    padding: env(safe-area-inset-top) max(20px, env(safe-area-inset-right))
      max(20px, env(safe-area-inset-bottom)) max(20px, env(safe-area-inset-left));
  }

  /* A page that fills the window, and never scrolls as a whole. */
  .fitted {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  /* Keeps what scrolls from showing through a phone's status bar. */
  .app::before {
    content: '';
    position: fixed;
    inset: 0 0 auto;
    z-index: 5;
    height: env(safe-area-inset-top);
    background: var(--page);
  }

  @media (max-width: 620px), (max-height: 520px) {
    .app {
      padding-inline: max(8px, env(safe-area-inset-left)) max(8px, env(safe-area-inset-right));
      padding-bottom: max(8px, env(safe-area-inset-bottom));
    }
  }
</style>
