<script lang="ts">
  import { say } from '../../../words';
  import type { Route } from './position';

  const { route, onseek }: { route: Route; onseek: (done: number) => void } = $props();

  function keepCurrentInView(list: HTMLElement): void {
    list.children[route.done]?.scrollIntoView({ block: 'nearest' });
  }
</script>

<ol {@attach keepCurrentInView}>
  {#each route.steps as { words, notation }, at (at)}
    <li>
      <button
        type="button"
        class={{ muted: at < route.done }}
        aria-current={at === route.done && 'step'}
        onclick={() => onseek(at)}
      >
        <span class="muted">{at + 1}</span>
        <span>{say(words)}</span>
        <span class="notation">{notation}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    overflow-y: auto;
    list-style: none;
    scroll-padding-block: 80px;
  }

  button {
    display: grid;
    grid-template-columns: 1.4em 1fr auto;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-control);
    font-size: var(--text-s);
    text-align: left;
  }

  [aria-current='step'] {
    background: var(--accent-wash);
  }
</style>
