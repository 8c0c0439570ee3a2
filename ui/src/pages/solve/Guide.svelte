<!-- The face to enter, and how to hold the cube to see it. -->
<script lang="ts">
  import type { Colour, FaceLayout } from '../../backend';
  import { faceName, nameOf, say, t } from '../../words';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();

  const faces = $derived(draft.layout.faces);
  const face = $derived(draft.face);
  const centre = $derived(centreOf(face));
  const centreAbove = $derived(centreOf(faces.find(({ letter }) => letter === face.faceAbove)));

  function centreOf(face: FaceLayout | undefined): Colour | null {
    return draft.colours[face?.centre ?? -1] ?? null;
  }
</script>

<div aria-live="polite">
  <h2>
    {t('solve-face', { face: faceName(face) })}
    <small class="muted">
      {t('solve-face-number', { number: faces.indexOf(face) + 1, count: faces.length })}
    </small>
  </h2>
  <p>
    {say(face.instruction)}
    {#if centre && centreAbove}
      <b>{t('solve-centres', { front: nameOf(centre), top: nameOf(centreAbove) })}</b>
    {/if}
  </p>
</div>

<style>
  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.25em;
  }

  small {
    font-size: 0.75em;
    font-weight: 400;
  }
</style>
