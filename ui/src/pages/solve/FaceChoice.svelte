<!-- The net, with each face as one button. -->
<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import { gridAreaOf } from '../../cube2d/net';
  import { faceName, t } from '../../words';
  import FaceGrid from './FaceGrid.svelte';
  import type { Solve } from './solve.svelte';

  const { page, onchoose }: { page: Solve; onchoose: (face: FaceLayout) => void } = $props();
</script>

<div>
  {#each page.draft.layout.faces as face (face.letter)}
    <button
      type="button"
      style:grid-area={gridAreaOf(page.draft.layout, face)}
      aria-label={t('solve-show-face', { face: faceName(face) })}
      onclick={() => onchoose(face)}
    >
      <FaceGrid {page} {face} small />
    </button>
  {/each}
</div>

<style>
  div {
    --face: min(20vw, 19dvh, 160px);
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: var(--space-1);
  }
</style>
