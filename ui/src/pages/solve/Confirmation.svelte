<script lang="ts">
  import type { Snippet } from 'svelte';

  import { faceInWords } from '../../cube2d/net';
  import Button from '../../widgets/Button.svelte';
  import { faceName, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import Decision from './Decision.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import type { Solve } from './solve.svelte';

  const { page, bar }: { page: Solve; bar: Snippet } = $props();

  const draft = $derived(page.draft);
  const faces = $derived(
    draft.layout.faces.filter(({ stickers }) => stickers.some((at) => draft.isInferred(at))),
  );
</script>

<Decision {bar} --least-picture="min({faces.length * 6}rem, 100dvh - 16px)">
  {#snippet picture()}
    <div class="faces" style:--count={faces.length}>
      {#each faces as face (face.letter)}
        <span role="img" aria-label={faceInWords(face, draft.colours)}>
          <FaceGrid {page} {face} small />
        </span>
        <p>
          <Rich
            key="solve-check-hold"
            values={{ face: faceName(face), instruction: face.instruction }}
          />
        </p>
      {/each}
    </div>
  {/snippet}
  <div role="status" data-testid="confirmation">
    <h2>{t('solve-check-faces', { faces: faces.map(faceName) })}</h2>
    <p class="muted">{t('solve-check-question')}</p>
  </div>
  <Button label={t('solve-confirm')} look="primary" large onclick={() => page.entering.confirm()} />
  <Button label={t('solve-correct')} look="quiet" onclick={() => page.entering.refuseInference()} />
</Decision>

<style>
  .faces {
    --face: clamp(56px, min(100cqh / var(--count) - 16px, 30cqw), 150px);
    display: grid;
    grid-template-columns: var(--face) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding-inline: var(--space-1);
    font-size: var(--text-s);
  }

  p {
    line-height: 1.2;
  }

  .faces :global(.current) {
    box-shadow: none;
  }
</style>
