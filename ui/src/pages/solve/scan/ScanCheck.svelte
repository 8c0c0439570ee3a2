<!-- What follows a scan: the close calls to check, and the way to scan one side again. -->
<script lang="ts">
  import Button from '../../../widgets/Button.svelte';
  import { phone } from '../../../widgets/phone';
  import { faceName, nameOf, say, t } from '../../../words';
  import Rich from '../../../words/Rich.svelte';
  import { isSameCube } from '../../shared/stickers';
  import FaceChoice from '../FaceChoice.svelte';
  import type { Solve } from '../solve.svelte';

  const { page }: { page: Solve } = $props();

  const { draft } = $derived(page);
  const { unused } = $derived(page.loading.scanner);
  const centre = $derived(draft.colours[draft.face.centre ?? -1]);

  async function showUnsure(): Promise<void> {
    const { unsure, cursor } = draft;
    await page.entering.select(unsure.includes(cursor) ? cursor : (unsure[0] ?? 0));
    document.querySelector('.entry')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="card stack" aria-label={t('scan-unsure-picture')}>
  {#if unused && isSameCube(unused.colours, draft.colours)}
    <p class="unused" role="status" data-testid="scan-unused">{say(unused.why)}</p>
  {/if}
  {#if draft.unsure.length > 0}
    <p role="status" data-testid="unsure">
      <Rich key="scan-unsure" values={{ count: draft.unsure.length }} />
    </p>
  {/if}
  {#if phone.current}<FaceChoice {page} onchoose={(face) => page.entering.showFace(face)} />{/if}
  <div class="row">
    {#if draft.unsure.length > 0}
      <Button label={t('scan-all-right')} onclick={() => page.entering.acceptUnsure()} />
      {#if phone.current}<Button label={t('scan-show-unsure')} onclick={showUnsure} />{/if}
    {/if}
    <Button
      label={centre
        ? t('scan-again-colour', { colour: nameOf(centre) })
        : t('scan-again-named', { face: faceName(draft.face) })}
      icon="camera"
      onclick={() => page.loading.scanFaceAgain()}
    />
  </div>
</section>

<style>
  section {
    --choice: max(48px, min(19vw, 10dvh));
    gap: 8px;
  }

  .unused {
    overflow-wrap: anywhere;
  }

  .row > :global(button) {
    flex-grow: 1;
  }
</style>
