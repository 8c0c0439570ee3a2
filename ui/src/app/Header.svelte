<script lang="ts">
  import logo from '../../../icons/icon.svg';
  import Button from '../widgets/Button.svelte';
  import { t } from '../words';
  import SettingsDialog from './settings/SettingsDialog.svelte';
  import ThemeButton from './ThemeButton.svelte';
  import type { Tab } from './workspace';

  const { tabs, current, onshow }: { tabs: Tab[]; current: Tab; onshow: (tab: Tab) => void } =
    $props();

  let showsSettings = $state(false);
</script>

<header>
  <h1><img src={logo} alt="" /><span>Untwist</span></h1>
  <nav aria-label={t('app-pages')}>
    {#each tabs as tab (tab.name)}
      <button type="button" aria-current={tab === current && 'page'} onclick={() => onshow(tab)}>
        {t(tab.title)}
      </button>
    {/each}
  </nav>
  <div>
    <ThemeButton />
    <Button
      label={t('settings-title')}
      icon="settings"
      iconOnly
      look="quiet"
      onclick={() => (showsSettings = true)}
    />
  </div>
</header>
{#if showsSettings}<SettingsDialog onclose={() => (showsSettings = false)} />{/if}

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
    padding-inline: clamp(12px, 2vw, 22px);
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

  @media (max-width: 620px), (max-height: 520px) {
    header {
      height: 48px;
    }

    h1 {
      font-size: 1.15rem;
    }
  }

  @media (max-width: 460px) {
    nav button {
      padding-inline: clamp(6px, 10vw - 25px, 12px);
    }

    h1 span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
