<script lang="ts">
  import { onMount, untrack } from 'svelte';

  import type { Links, Page } from '../pages/shared/page';
  import { backlog } from '../state/backlog';
  import { settings } from '../state/settings.svelte';
  import { followBackButton, openDialogs } from '../widgets/back.svelte';
  import { guardDoubleTaps } from '../widgets/doubleTaps';
  import {
    appKey,
    giveKeysToPage,
    keepFocusOffButtons,
    leavesField,
    ownsKey,
    pageKey,
  } from '../widgets/keys';
  import Toast from '../widgets/Toast.svelte';
  import { language } from '../words/languages';
  import Header from './Header.svelte';
  import Saving from './Saving.svelte';
  import type { Tab, Workspace } from './workspace';

  interface Props {
    workspace: Workspace;
    /** Gives the keys that were pressed while the app was starting. */
    takeKeys: () => KeyboardEvent[];
  }

  const { workspace, takeKeys }: Props = $props();

  const { services, tabs } = untrack(() => workspace);
  const [home] = tabs;
  const tabNamed = (name: string): Tab => tabs.find((tab) => tab.name === name) ?? home;
  const current = $derived(tabNamed(settings.page));
  const links: Links = { pages: tabs, open: (name) => show(tabNamed(name)) };

  followBackButton(() => [...(current === home ? [] : [() => void show(home)]), ...openDialogs]);
  untrack(() => current.page.enter?.());
  onMount(guardDoubleTaps);
  onMount(() => takeKeys().forEach(press));
  $effect.pre(() => void (document.documentElement.lang = language()));

  function show(tab: Tab): Page {
    for (const close of [...openDialogs]) close();
    giveKeysToPage();
    if (tab === current) return tab.page;
    current.page.leave?.();
    settings.page = tab.name;
    tab.page.enter?.();
    services.notices.dismiss();
    scrollTo(0, 0);
    return tab.page;
  }

  function onkeydown(event: KeyboardEvent): void {
    backlog.keyArrived(event.timeStamp, performance.now());
    if (!event.defaultPrevented) press(event);
  }

  function press(event: KeyboardEvent): void {
    const wanted = tabs[pageKey(event) ?? -1];
    const key = appKey(event);
    if (wanted) show(wanted);
    else if (leavesField(event)) giveKeysToPage();
    else if (ownsKey(event)) return;
    else if (key) current.page[key]();
    else if (!current.page.handleKey(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onmousedown={keepFocusOffButtons} />

<div class={['app', { fitted: current.isFitted }]}>
  <Header {tabs} {current} onshow={show} />
  <Saving {workspace} />
  {#each [current] as { name, View, page } (name)}<View {page} {links} />{/each}
</div>
<Toast notices={services.notices} />

<style>
  .app {
    max-width: 1400px;
    margin-inline: auto;
    padding: env(safe-area-inset-top) max(20px, env(safe-area-inset-right))
      max(20px, env(safe-area-inset-bottom)) max(20px, env(safe-area-inset-left));
  }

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
