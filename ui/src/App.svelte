<script lang="ts">
  import { onMount, untrack } from 'svelte';

  import AnalysePage from './analysis/AnalysePage.svelte';
  import type { PageName } from './backend';
  import { followBackButton, openDialogs } from './components/back.svelte';
  import { backlog } from './components/backlog';
  import { guardDoubleTaps } from './components/doubleTaps';
  import {
    appKey,
    giveKeysToPage,
    keepFocusOffButtons,
    leavesField,
    ownsKey,
    pageKey,
  } from './components/keys';
  import { PAGE_NAMES, type Links, type Page } from './components/page';
  import { settings } from './components/settings.svelte';
  import Toast from './components/Toast.svelte';
  import SolvePage from './editor/SolvePage.svelte';
  import Header from './Header.svelte';
  import Saving from './Saving.svelte';
  import PlayPage from './simulator/PlayPage.svelte';
  import type { Workspace } from './workspace';

  interface Props {
    workspace: Workspace;
    /** Gives the keys that were pressed while the app was starting. */
    takeKeys: () => KeyboardEvent[];
  }

  const { workspace, takeKeys }: Props = $props();

  const { services, pages } = untrack(() => workspace);
  const current: Page = $derived(pages[settings.page]);

  followBackButton(() => [
    ...(settings.page === 'solve' ? [] : [() => show('solve')]),
    ...openDialogs,
  ]);
  untrack(() => current.enter?.());
  onMount(guardDoubleTaps);
  onMount(() => takeKeys().forEach(press));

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
    play(colours) {
      pages.play.open(colours);
      show('play');
    },
    follow(steps, done) {
      pages.play.follow(steps, done);
      show('play');
    },
  };

  function onkeydown(event: KeyboardEvent): void {
    backlog.keyArrived(event.timeStamp, performance.now());
    if (!event.defaultPrevented) press(event);
  }

  function press(event: KeyboardEvent): void {
    const wanted = PAGE_NAMES[pageKey(event) ?? -1];
    const key = appKey(event);
    if (wanted) show(wanted);
    else if (leavesField(event)) giveKeysToPage();
    else if (ownsKey(event)) return;
    else if (key) current[key]();
    else if (!current.handleKey(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onmousedown={keepFocusOffButtons} />

<div class={['app', { fitted: settings.page === 'play' }]}>
  <Header onshow={show} />
  <Saving {workspace} />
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
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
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
