<script lang="ts">
  import logo from '../../icons/icon.svg';
  import { backend, type Layouts } from './backend';
  import { appKey, keepFocusOffButtons, ownsKey } from './components/keys';
  import { Notices } from './components/notices.svelte';
  import ThemeButton from './components/ThemeButton.svelte';
  import Toast from './components/Toast.svelte';
  import { Editor } from './editor/editor.svelte';
  import SolvePage from './editor/SolvePage.svelte';

  const { layouts }: { layouts: Layouts } = $props();

  const notices = new Notices();
  // svelte-ignore state_referenced_locally
  const editor = new Editor(backend, layouts, notices);

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || ownsKey(event)) return;
    const key = appKey(event);
    if (key) editor[key]();
    if (key || editor.handleKey(event)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onmousedown={keepFocusOffButtons} />

<div class="app">
  <header>
    <h1><img src={logo} alt="" />Untwist</h1>
    <ThemeButton />
  </header>
  <SolvePage {editor} />
</div>
<Toast {notices} />

<style>
  .app {
    max-width: 1400px;
    margin-inline: auto;
    padding: env(safe-area-inset-top) max(20px, env(safe-area-inset-right))
      max(20px, env(safe-area-inset-bottom)) max(20px, env(safe-area-inset-left));
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 64px;
  }

  h1 {
    display: flex;
    align-items: center;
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
    }

    header {
      height: 48px;
    }

    h1 {
      font-size: 1.15rem;
    }
  }
</style>
