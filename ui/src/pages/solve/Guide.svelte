<script lang="ts">
  import type { Colour, FaceLayout } from '../../backend';
  import { faceName, nameOf, say, t } from '../../words';
  import HeldPicture from './HeldPicture.svelte';
  import Preview from './Preview.svelte';
  import type { Solve } from './solve.svelte';

  const { page, compact = false }: { page: Solve; compact?: boolean } = $props();

  const draft = $derived(page.draft);
  const faces = $derived(draft.layout.faces);
  const face = $derived(draft.face);
  const centre = $derived(centreOf(face));
  const centreAbove = $derived(centreOf(faces.find(({ letter }) => letter === face.faceAbove)));

  function centreOf(face: FaceLayout | undefined): Colour | null {
    return draft.colours[face?.centre ?? -1] ?? null;
  }
</script>

<div class={['guide', { compact }]}>
  {#if compact}
    <div class="preview"><Preview {page} isGuide /></div>
  {:else}
    <HeldPicture {draft} />
  {/if}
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
</div>

<style>
  .guide {
    display: grid;
    grid-template-columns: 116px 1fr;
    align-items: center;
    gap: 16px;
    min-height: 144px;
  }

  /* Room for the longest instruction, so that the stickers stay put from face to face. */
  .compact {
    grid-template-columns: 72px 1fr;
    gap: 4px;
    min-height: 112px;
    font-size: min(0.85rem, 16px);
    line-height: 1.3;
  }

  @media (max-height: 520px) {
    .compact {
      min-height: 92px;
    }
  }

  .preview {
    position: relative;
    height: 84px;
    margin-inline: -10px -2px;
  }

  h2 {
    margin-bottom: 4px;
    font-size: 1.25em;
  }

  small {
    font-size: 0.75em;
    font-weight: 400;
  }
</style>
