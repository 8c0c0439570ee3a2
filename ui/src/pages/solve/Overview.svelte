<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import { gridAreaOf } from '../../cube2d/net';
  import Dialog from '../../widgets/Dialog.svelte';
  import { t } from '../../words';
  import FaceChoice from './FaceChoice.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  /** The faces of the miniature are too small for a finger, so a tap opens a larger one. */
  let isOpen = $state(false);

  function choose(face: FaceLayout): void {
    isOpen = false;
    page.entering.showFace(face);
  }
</script>

<button
  type="button"
  class="net"
  aria-label={t('solve-choose-face')}
  onclick={() => (isOpen = true)}
>
  {#each page.draft.layout.faces as face (face.letter)}
    <span style:grid-area={gridAreaOf(page.draft.layout, face)}>
      <FaceGrid {page} {face} small />
    </span>
  {/each}
</button>

{#if isOpen}
  <Dialog title={t('solve-choose-face')} onclose={() => (isOpen = false)}>
    <FaceChoice {page} onchoose={choose} />
  </Dialog>
{/if}

<style>
  .net {
    --face: 24px;
    --ring: 0;
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: 2px;
  }
</style>
