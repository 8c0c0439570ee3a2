<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import Dialog from '../../widgets/Dialog.svelte';
  import { t } from '../../words';
  import FaceChoice from './FaceChoice.svelte';
  import SmallNet from './SmallNet.svelte';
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
  <SmallNet {page} />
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

    min-height: var(--target);
  }
</style>
