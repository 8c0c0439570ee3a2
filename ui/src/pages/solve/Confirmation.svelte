<script lang="ts">
  import { faceInWords } from '../../cube2d/net';
  import Button from '../../widgets/Button.svelte';
  import { faceName, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  const draft = $derived(page.draft);
  const faces = $derived(
    draft.layout.faces.filter(({ stickers }) => stickers.some((at) => draft.isInferred(at))),
  );
</script>

<div role="status" data-testid="confirmation">
  <h2>{t('solve-check-faces', { faces: faces.map(faceName) })}</h2>
  <p class="muted">{t('solve-check-question')}</p>
</div>
{#each faces as face (face.letter)}
  <div class="shown">
    <span role="img" aria-label={faceInWords(face, draft.colours)}>
      <FaceGrid {page} {face} small />
    </span>
    <p>
      <Rich
        key="solve-check-hold"
        values={{ face: faceName(face), instruction: face.instruction }}
      />
    </p>
  </div>
{/each}
<div class="row">
  <Button label={t('solve-confirm')} look="primary" onclick={() => page.entering.confirm()} />
  <Button label={t('solve-correct')} onclick={() => page.entering.refuseInference()} />
</div>

<style>
  .shown {
    --face: 84px;
    display: grid;
    grid-template-columns: var(--face) 1fr;
    align-items: center;
    gap: 14px;
    font-size: 0.9rem;
  }

  .shown :global(.current) {
    box-shadow: none;
  }
</style>
