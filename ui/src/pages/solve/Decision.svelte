<!-- A screen that asks one thing: a picture takes the room that the words and the buttons leave. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    bar?: Snippet;
    picture: Snippet;
    children: Snippet;
    /** The first screen is simply there, and does not come in. */
    isFirst?: boolean;
  }

  const { bar, picture, children, isFirst = false }: Props = $props();
</script>

<div class={['decision', { arrives: !isFirst }]}>
  {@render bar?.()}
  <div class="picture">{@render picture()}</div>
  <div class="rest">{@render children()}</div>
</div>

<style>
  .decision {
    display: grid;
    grid-template: 'bar' 'picture' minmax(var(--least-picture, 72px), 1fr) 'rest' / minmax(0, 1fr);
    min-height: calc(var(--share, 1) * var(--screen-height));
  }

  .picture {
    position: relative;
    display: grid;
    grid-area: picture;
    grid-template: 100% / 100%;
    place-items: center;
    container-type: size;
  }

  .rest {
    display: grid;
    grid-area: rest;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: clamp(var(--space-1), 3dvh - 12px, var(--space-3));
    padding: var(--space-1) var(--space-1) 0;
    text-align: center;
  }

  .rest :global(.beside) {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
  }

  .rest :global(.beside > button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  @media (max-height: 520px) and (min-width: 500px) {
    .decision {
      grid-template: 'picture bar' 'picture rest' 1fr / minmax(0, 1fr) minmax(320px, 1.3fr);
    }
  }
</style>
