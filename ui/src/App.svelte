<script lang="ts">
  import logo from '../../icons/icon.svg';
  import AnalysePage from './analysis/AnalysePage.svelte';
  import { Analyst } from './analysis/analyst.svelte';
  import { backend, type Layouts } from './backend';
  import { appKey, giveKeysToPage, keepFocusOffButtons, ownsKey, pageKey } from './components/keys';
  import { LargeTable } from './components/largeTable.svelte';
  import { Notices } from './components/notices.svelte';
  import type { Links, Page, Services } from './components/page';
  import { Queue } from './components/queue';
  import ThemeButton from './components/ThemeButton.svelte';
  import Toast from './components/Toast.svelte';
  import { Editor } from './editor/editor.svelte';
  import SolvePage from './editor/SolvePage.svelte';
  import PlayPage from './simulator/PlayPage.svelte';
  import { Simulator } from './simulator/simulator.svelte';

  const { layouts }: { layouts: Layouts } = $props();

  const notices = new Notices();
  const queue = new Queue((error) => notices.fail(error));
  // svelte-ignore state_referenced_locally
  const services: Services = {
    backend,
    layouts,
    notices,
    queue,
    largeTable: new LargeTable(backend, notices),
  };
  const editor = new Editor(services);
  const simulator = new Simulator(services);
  const analyst = new Analyst(services);
  const pages: [name: string, page: Page][] = [
    ['Solve', editor],
    ['Play', simulator],
    ['Analyse', analyst],
  ];

  let current: Page = $state.raw(editor);

  function show(page: Page): void {
    giveKeysToPage();
    if (page === current) return;
    current.leave?.();
    current = page;
    page.enter?.();
    notices.dismiss();
    scrollTo(0, 0);
  }

  const links: Links = {
    solve(size, colours) {
      editor.open(size, colours);
      show(editor);
    },
    play(colours, steps) {
      simulator.open(colours, steps);
      show(simulator);
    },
  };

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const [, wanted] = pages[pageKey(event) ?? -1] ?? [];
    const key = appKey(event);
    if (wanted) show(wanted);
    else if (ownsKey(event)) return;
    else if (key) current[key]();
    else if (!current.handleKey(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onmousedown={keepFocusOffButtons} />

<div class={['app', { fitted: current === simulator }]}>
  <header>
    <h1><img src={logo} alt="" /><span>Untwist</span></h1>
    <nav aria-label="Pages">
      {#each pages as [name, page] (name)}
        <button type="button" aria-current={page === current && 'page'} onclick={() => show(page)}>
          {name}
        </button>
      {/each}
    </nav>
    <ThemeButton />
  </header>
  {#if current === editor}
    <SolvePage {editor} {links} />
  {:else if current === simulator}
    <PlayPage {simulator} {links} />
  {:else}
    <AnalysePage
      {analyst}
      {links}
      others={{ Solve: editor.draft.colours, Play: simulator.cube.colours }}
    />
  {/if}
</div>
<Toast {notices} />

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

  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    justify-items: end;
    height: 64px;
  }

  nav {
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
    .app {
      padding-inline: max(8px, env(safe-area-inset-left)) max(8px, env(safe-area-inset-right));
      padding-bottom: max(8px, env(safe-area-inset-bottom));
    }

    header {
      height: 48px;
    }

    h1 {
      font-size: 1.15rem;
    }
  }

  @media (max-width: 460px) {
    h1 span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
