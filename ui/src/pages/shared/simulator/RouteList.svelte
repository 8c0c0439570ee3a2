<script lang="ts">
  import { say } from '../../../words';
  import type { Route } from './position';

  const { route, onseek }: { route: Route; onseek: (done: number) => void } = $props();

  function keepCurrentInView(list: HTMLElement): void {
    list.children[route.done]?.scrollIntoView({ block: 'nearest' });
  }
</script>

<ol {@attach keepCurrentInView}>
  {#each route.steps as { words, notation, ends }, at (at)}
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
      {#if ends}<p class="muted">{say(ends.outcome)}</p>{/if}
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
    grid-template-columns: minmax(1.4em, auto) 1fr auto;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-control);
    font-size: var(--text-s);
    text-align: left;
  }

  p {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-s);
  }

  [aria-current='step'] {
    background: var(--accent-wash);
  }
</style>
