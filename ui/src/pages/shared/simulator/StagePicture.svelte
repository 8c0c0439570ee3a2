<!-- What a stage leads to, in front of the cube until the user goes on. -->
<script lang="ts">
  import type { Picture } from '../../../backend';
  import LessonPicture from '../../../cube2d/LessonPicture.svelte';

  const { picture, label, caption }: { picture: Picture; label: string; caption: string } =
    $props();
</script>

<figure data-testid="goal">
  <div role="img" aria-label={label}><LessonPicture {picture} /></div>
  <figcaption>{caption}</figcaption>
</figure>

<style>
  figure {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
    background: linear-gradient(var(--sky-high), var(--sky-low));
  }

  div {
    width: min(70cqw, 100cqh - 3.5rem, 420px);
  }

  figcaption {
    order: -1;
    font-weight: 500;
    text-align: center;
  }
</style>
