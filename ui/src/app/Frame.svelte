<!-- What every page stands in: the language, the theme, the margins and the tabs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Place } from '../pages/shared/page';
  import { theme } from '../state/theme.svelte';
  import { language } from '../words/languages';
  import Header from './Header.svelte';

  interface Props {
    places: readonly Place[];
    current: string | null;
    onshow: (name: string) => void;
    /** Whether the app is still loading. */
    isBusy?: boolean;
    /** The header's buttons. */
    actions?: Snippet;
    children: Snippet;
  }

  const { isBusy = false, children, ...header }: Props = $props();

  $effect.pre(() => void (document.documentElement.lang = language()));
  $effect.pre(
    () => void (document.documentElement.dataset.theme = theme.isDark ? 'dark' : 'light'),
  );
</script>

<div class="app" aria-busy={isBusy}>
  <Header {...header} />
  {@render children()}
</div>

<style>
  .app {
    --above: env(safe-area-inset-top);
    --below: max(20px, env(safe-area-inset-bottom));
    --header: 64px;
    /* All that a page can show without scrolling. */
    --screen-height: calc(100dvh - var(--above) - var(--header) - var(--below));
    display: flex;
    flex-direction: column;
    max-width: 1400px;
    min-height: 100dvh;
    margin-inline: auto;
    padding: var(--above) max(20px, env(safe-area-inset-right)) var(--below)
      max(20px, env(safe-area-inset-left));
    overflow-x: clip;
  }

  /* A page that fills the window, and never scrolls as a whole. */
  .app:has(> :global(.fitted)) {
    height: 100dvh;
  }

  .app > :global(.fitted) {
    flex: 1;
    min-height: 0;
  }

  /* A page that is no wider than is easy to read. */
  .app > :global(.column) {
    width: 100%;
    max-width: 560px;
    margin-inline: auto;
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
      --above: calc(env(safe-area-inset-top) + var(--space-1));
      --below: calc(var(--tab-bar) + env(safe-area-inset-bottom) + var(--space-2));
      --header: 0px;
      padding-inline: calc(var(--tab-rail) + env(safe-area-inset-left) + var(--space-2))
        max(var(--space-2), env(safe-area-inset-right));
    }

    .app > :global(.column) {
      max-width: none;
    }
  }
</style>
