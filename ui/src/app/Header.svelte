<script lang="ts">
  import type { Snippet } from 'svelte';

  import logo from '../../../icons/icon.svg';
  import type { Place } from '../pages/shared/page';
  import Icon from '../widgets/Icon.svelte';
  import { phone } from '../widgets/media';
  import { t } from '../words';

  interface Props {
    places: readonly Place[];
    current: string | null;
    onshow: (name: string) => void;
    /** On a phone, each screen has these in its own bar. */
    actions?: Snippet;
  }

  const { places, current, onshow, actions }: Props = $props();
</script>

<header>
  <h1><img src={logo} alt="" /><span>Untwist</span></h1>
  <nav aria-label={t('app-pages')}>
    {#each places as { name, icon, title } (name)}
      <button type="button" aria-current={name === current && 'page'} onclick={() => onshow(name)}>
        <Icon name={icon} />
        {t(title)}
      </button>
    {/each}
  </nav>
  {#if !phone.current}<div>{@render actions?.()}</div>{/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    justify-items: end;
    flex: none;
    height: var(--header);
  }

  nav,
  div {
    display: flex;
  }

  div {
    gap: var(--space-1);
    color: var(--muted);
  }

  nav button {
    height: var(--target);
    padding-inline: clamp(var(--space-2), 3vw - 12px, var(--space-5));
    border-radius: var(--radius-control);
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
    gap: var(--space-2);
    font-size: var(--text-xl);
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

  @media (max-width: 699px) {
    h1 span {
      position: absolute;
      clip-path: inset(50%);
    }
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

    nav {
      display: contents;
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
