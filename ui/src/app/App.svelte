<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';

  import { message, type Pasteboard } from '../backend';
  import AppButtons from '../pages/shared/AppButtons.svelte';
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
  import { wide } from '../widgets/media';
  import Toast from '../widgets/Toast.svelte';
  import type { EarlyInput } from './earlyInput';
  import Frame from './Frame.svelte';
  import Saving from './Saving.svelte';
  import Backup from './settings/Backup.svelte';
  import SettingsDialog from './settings/SettingsDialog.svelte';
  import ShareDialog from './share/ShareDialog.svelte';
  import ThemeButton from './ThemeButton.svelte';
  import type { Tab, Workspace } from './workspace';

  interface Props {
    workspace: Workspace;
    /** Gives what was pressed, pasted and tapped while the app was starting. */
    takeInput: () => EarlyInput[];
  }

  const { workspace, takeInput }: Props = $props();

  const { services, tabs } = untrack(() => workspace);
  const [home] = tabs;
  const tabNamed = (name: string): Tab => tabs.find((tab) => tab.name === name) ?? home;
  const current = $derived(tabNamed(settings.page));
  const links: Links = {
    pages: tabs,
    open: (name) => show(tabNamed(name)),
    share: () => (dialog = 'share'),
    openSettings: () => (dialog = 'settings'),
  };
  const scrolled: Record<string, number> = {};
  let saving: Saving | undefined = $state();
  let dialog: 'share' | 'settings' | null = $state(null);
  const onclose = (): void => void (dialog = null);

  followBackButton(
    () => [
      ...(home.page.backSteps ?? []),
      ...(current === home ? [] : [() => void show(home), ...(current.page.backSteps ?? [])]),
      ...openDialogs,
    ],
    services.backend,
  );
  untrack(() => current.page.enter?.());
  onMount(guardDoubleTaps);
  onMount(() => {
    for (const input of takeInput())
      if (input instanceof Event) press(input);
      else if (typeof input === 'function') input(links);
      else paste(input);
    return onPaste(services.backend, paste, () => !ownsPaste());
  });
  onMount(() =>
    services.backend.watchForUpdate?.((start) => {
      const take = async (): Promise<void> => void ((await saveAll()) && start());
      services.notices.stand(message('app-update-ready'), { label: message('app-update'), take });
    }),
  );
  $effect(() => {
    const root = document.documentElement;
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

  /** A page that has no cube leaves it to Solve. */
  function paste(from: Pasteboard): void {
    (current.page.paste ? current.page : show(home)).paste?.(from);
  }

  function press(event: KeyboardEvent): void {
    const wanted = tabs.find(({ digit }) => digit === pageKey(event));
    const key = appKey(event);
    if (wanted) show(wanted);
    else if (leavesField(event)) giveKeysToPage();
    else if (key === 'paste' || ownsKey(event)) return;
    else if (key) current.page[key]?.();
    else if (!current.page.handleKey?.(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  onmousedown={keepFocusOffButtons}
  onclick={() => settings.speaks && allowSpeech()}
/>

<Frame places={tabs} current={current.name} onshow={links.open}>
  {#snippet actions()}
    {#if wide.current}<ThemeButton />{/if}
    <AppButtons
      onshare={links.share}
      canShare={Boolean(current.page.algorithm)}
      onsettings={links.openSettings}
    />
  {/snippet}
  <Saving {workspace} bind:this={saving} />
  {#each [current] as { name, View, page } (name)}<View {page} {links} />{/each}
</Frame>
{#if dialog === 'share'}
  <ShareDialog {services} page={current.page} {onclose} />
{:else if dialog === 'settings'}
  <SettingsDialog {onclose}>
    {#snippet data()}<Backup {services} {saveAll} />{/snippet}
  </SettingsDialog>
{/if}
<Toast notices={services.notices} />
