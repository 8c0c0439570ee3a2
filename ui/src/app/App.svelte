<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';

  import { message, type Pasteboard } from '../backend';
  import type { Links, Page } from '../pages/shared/page';
  import { onPaste } from '../pages/shared/pasting';
  import { allowSpeech } from '../pages/shared/voice.svelte';
  import { backlog } from '../state/backlog';
  import { settings } from '../state/settings.svelte';
  import { theme } from '../state/theme.svelte';
  import { followBackButton, openDialogs } from '../widgets/back.svelte';
  import { guardDoubleTaps } from '../widgets/doubleTaps';
  import {
    appKey,
    giveKeysToPage,
    keepFocusOffButtons,
    leavesField,
    ownsKey,
    ownsPaste,
    pageKey,
  } from '../widgets/keys';
  import Toast from '../widgets/Toast.svelte';
  import { language } from '../words/languages';
  import type { EarlyInput } from './earlyInput';
  import Header from './Header.svelte';
  import Saving from './Saving.svelte';
  import Backup from './settings/Backup.svelte';
  import ShareDialog from './share/ShareDialog.svelte';
  import type { Tab, Workspace } from './workspace';

  interface Props {
    workspace: Workspace;
    /** Gives what was pressed and pasted while the app was starting. */
    takeInput: () => EarlyInput[];
  }

  const { workspace, takeInput }: Props = $props();

  const { services, tabs } = untrack(() => workspace);
  const [home] = tabs;
  const tabNamed = (name: string): Tab => tabs.find((tab) => tab.name === name) ?? home;
  const current = $derived(tabNamed(settings.page));
  const links: Links = { pages: tabs, open: (name) => show(tabNamed(name)) };
  const scrolled: Record<string, number> = {};
  let saving: Saving | undefined = $state();
  let isSharing = $state(false);

  followBackButton(
    () => [...(current === home ? [] : [() => void show(home)]), ...openDialogs],
    services.backend.catchBack,
  );
  untrack(() => current.page.enter?.());
  onMount(guardDoubleTaps);
  onMount(() => {
    for (const input of takeInput()) void (input instanceof Event ? press(input) : paste(input));
    return onPaste(services.backend, paste, () => !ownsPaste());
  });
  onMount(() =>
    services.backend.watchForUpdate?.((start) => {
      const take = async (): Promise<void> => void ((await saveAll()) && start());
      services.notices.stand(message('app-update-ready'), { label: message('app-update'), take });
    }),
  );
  $effect.pre(() => void (document.documentElement.lang = language()));
  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.isDark ? 'dark' : 'light';
    services.backend.paintBars(getComputedStyle(root).getPropertyValue('--page'), theme.isDark);
  });

  async function saveAll(): Promise<boolean> {
    await services.queue.idleFor(0);
    return (await saving?.flush()) ?? false;
  }

  function show(tab: Tab): Page {
    for (const close of [...openDialogs]) close();
    giveKeysToPage();
    if (tab === current) return tab.page;
    scrolled[current.name] = scrollY;
    current.page.leave?.();
    settings.page = tab.name;
    tab.page.enter?.();
    services.notices.dismiss();
    tick().then(() => scrollTo(0, scrolled[tab.name] ?? 0));
    return tab.page;
  }

  function onkeydown(event: KeyboardEvent): void {
    backlog.keyArrived(event.timeStamp, performance.now());
    if (!event.defaultPrevented) press(event);
  }

  function paste(from: Pasteboard): void {
    current.page.paste(from);
  }

  function press(event: KeyboardEvent): void {
    const wanted = tabs[pageKey(event) ?? -1];
    const key = appKey(event);
    if (wanted) show(wanted);
    else if (leavesField(event)) giveKeysToPage();
    else if (key === 'paste' || ownsKey(event)) return;
    else if (key) current.page[key]();
    else if (!current.page.handleKey(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  onmousedown={keepFocusOffButtons}
  onclick={() => settings.speaks && allowSpeech()}
/>

<div class={['app', { fitted: current.isFitted }]}>
  <Header {tabs} {current} onshow={show} onshare={() => (isSharing = true)}>
    {#snippet data()}<Backup {services} {saveAll} />{/snippet}
  </Header>
  <Saving {workspace} bind:this={saving} />
  {#each [current] as { name, View, page } (name)}<View {page} {links} />{/each}
</div>
{#if isSharing}
  <ShareDialog {services} page={current.page} onclose={() => (isSharing = false)} />
{/if}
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
      padding: calc(env(safe-area-inset-top) + 8px) max(8px, env(safe-area-inset-right))
        calc(var(--tab-bar) + env(safe-area-inset-bottom) + 8px)
        calc(var(--tab-rail) + env(safe-area-inset-left) + 8px);
    }

    .fitted {
      grid-template-rows: auto minmax(0, 1fr);
    }
  }
</style>
