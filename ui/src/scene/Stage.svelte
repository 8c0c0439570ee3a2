<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';

  import { settings } from '../state/settings.svelte';
  import { theme } from '../state/theme.svelte';
  import { pointers } from './pointers';
  import type { Scene } from './scene';
  import type { Screen } from './screen.svelte';

  interface Props {
    scene: Scene;
    screen: Screen;
    label: string;
    /** Whether a swipe on the cube turns a layer. */
    turnable?: boolean;
    zoomable?: boolean;
    /** What to show where there is no WebGL. */
    fallback: Snippet;
  }

  const { scene, screen, label, turnable = false, zoomable = false, fallback }: Props = $props();

  $effect(() => untrack(() => screen.open()));

  $effect(() => {
    void [
      theme.isDark,
      devicePixelRatio.current,
      settings.showsLetters,
      $state.snapshot(settings.scheme),
    ];
    untrack(() => scene.send({ kind: 'restyle' }));
  });

  function holdCanvas(element: HTMLElement): void {
    if (screen.canvas) element.replaceChildren(screen.canvas);
  }

  function measure(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() =>
      scene.send({ kind: 'resize', width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      scene.send({ kind: 'resize', width: 0, height: 0 });
    };
  }
</script>

{#if screen.isUnavailable}
  {@render fallback()}
{:else}
  <div
    role="img"
    aria-label={label}
    {@attach holdCanvas}
    {@attach measure}
    {@attach pointers(scene, () => turnable, zoomable)}
  ></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  div :global(canvas) {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
