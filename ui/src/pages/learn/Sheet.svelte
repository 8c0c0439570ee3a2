<!-- A screen that fills the window: a bar, something to look at, and a panel of words and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { bar, stage, children }: { bar: Snippet; stage: Snippet; children: Snippet } = $props();
</script>

<main class="fitted arrives">
  {@render bar()}
  <div class="stage" data-testid="stage">{@render stage()}</div>
  <div class="panel">{@render children()}</div>
</main>

<style>
  main {
    --words: var(--text-s);
    --told: 6rem;
    display: grid;
    grid-template: 'bar' 'stage' minmax(72px, 1fr) 'panel' minmax(0, auto) / minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
  }

  .stage {
    --raised: var(--glass);
    position: relative;
    display: grid;
    grid-area: stage;
    place-content: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(var(--sky-high), var(--sky-low));
    container-type: size;
  }

  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--space-1);
    padding-top: var(--space-1);
    overflow-y: auto;
  }

  @media (min-height: 700px) {
    main {
      --words: var(--text-m);
      --told: 8.5rem;
    }

    .panel {
      gap: var(--space-2);
    }
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 500px) {
    main {
      --told: 0px;
      grid-template: 'stage bar' 'stage panel' minmax(0, 1fr) / minmax(0, 1fr) min(68%, 440px);
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    main {
      --words: var(--text-l);
    }

    .panel {
      font-size: var(--text-l);
    }
  }
</style>
