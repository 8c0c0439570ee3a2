<!-- A row of a list that is one button: a small picture, and words beside it. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  import type { Picture } from '../../backend';
  import LessonPicture from '../../cube2d/LessonPicture.svelte';

  const { picture, children, ...attributes }: HTMLButtonAttributes & { picture: Picture } =
    $props();
</script>

<button type="button" {...attributes}>
  <LessonPicture {picture} />
  <span>{@render children?.()}</span>
</button>

<style>
  button {
    display: grid;
    flex: 1;
    grid-template-columns: 60px 1fr;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1);
    border-radius: var(--radius-control);
    line-height: 1.2;
    text-align: left;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--accent-wash);
    }
  }
</style>
