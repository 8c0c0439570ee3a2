<script lang="ts">
  import type { Snippet } from 'svelte';

  import logo from '../../../icons/icon.svg';
  import Button from '../widgets/Button.svelte';
  import Icon from '../widgets/Icon.svelte';
  import { t } from '../words';
  import SettingsDialog from './settings/SettingsDialog.svelte';
  import ThemeButton from './ThemeButton.svelte';
  import type { Tab } from './workspace';

  interface Props {
    tabs: Tab[];
    current: Tab;
    onshow: (tab: Tab) => void;
    /** The part of the settings about saved data. */
    data: Snippet;
    onshare: () => void;
  }

  const { tabs, current, onshow, data, onshare }: Props = $props();

  let showsSettings = $state(false);
</script>

<header>
  <h1><img src={logo} alt="" /><span>Untwist</span></h1>
  <nav aria-label={t('app-pages')}>
    {#each tabs as tab (tab.name)}
      <button type="button" aria-current={tab === current && 'page'} onclick={() => onshow(tab)}>
        <Icon name={tab.icon} />
        {t(tab.title)}
      </button>
    {/each}
  </nav>
  <div>
    <span class="theme"><ThemeButton /></span>
    <Button label={t('share-title')} icon="share" iconOnly look="quiet" onclick={onshare} />
    <Button
      label={t('settings-title')}
      icon="settings"
      iconOnly
      look="quiet"
      onclick={() => (showsSettings = true)}
    />
  </div>
</header>
{#if showsSettings}<SettingsDialog {data} onclose={() => (showsSettings = false)} />{/if}

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    justify-items: end;
    height: 64px;
  }

  nav,
  div {
    display: flex;
  }

  nav button {
    height: var(--target);
    padding-inline: clamp(10px, 1.8vw, 22px);
    border-radius: 12px;
    color: var(--muted);
    font-weight: 600;
  }

  nav [aria-current='page'] {
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--accent);
  }

  h1 {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: 10px;
    font-size: 1.4rem;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  img {
    width: 1.5em;
    height: 1.5em;
  }

  nav :global(svg) {
    display: none;
  }

  /* On a phone the tabs are at the bottom, under the thumb. */
  @media (max-width: 620px), (max-height: 520px) {
    header {
      position: fixed;
      inset: auto 0 0;
      z-index: 7;
      display: flex;
      height: calc(var(--tab-bar) + env(safe-area-inset-bottom));
      padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
      box-shadow: 0 -1px var(--line);
      background: var(--card);
    }

    h1 {
      position: absolute;
      clip-path: inset(50%);
    }

    nav,
    div {
      display: contents;
    }

    div > :global(button) {
      flex: 1;
    }

    nav button {
      display: grid;
      flex: 1;
      place-content: center;
      justify-items: center;
      min-width: var(--target);
      padding: 0;
      font-size: min(0.7rem, 13px);
      line-height: 1.1;
    }

    nav [aria-current='page'] {
      background: none;
      box-shadow: none;
    }

    nav :global(svg) {
      display: block;
    }

    div {
      color: var(--muted);
    }

    .theme {
      display: none;
    }
  }

  /* Held sideways, it has more width to spare than height. */
  @media (max-height: 520px) and (min-width: 500px) {
    header {
      inset: 0 auto 0 0;
      flex-direction: column;
      width: calc(var(--tab-rail) + env(safe-area-inset-left));
      height: auto;
      padding-right: 0;
      box-shadow: 1px 0 var(--line);
    }
  }

  /* An open keyboard leaves too little room for them. */
  @media (max-height: 520px) and (max-width: 499px) {
    :global(.app:has(textarea:focus, input:focus)) header {
      visibility: hidden;
    }

    :global(.app:has(textarea:focus, input:focus)) {
      --tab-bar: 0px;
    }
  }
</style>
