<!-- Scans the outlined side of a scanned cube again. -->
<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { faceName, nameOf, t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  const { colours, face, isScanned } = $derived(page.draft);
  const centre = $derived(colours[face.centre ?? -1]);
</script>

{#if isScanned}
  <Button
    label={centre
      ? t('scan-again-colour', { colour: nameOf(centre) })
      : t('scan-again-named', { face: faceName(face) })}
    icon="camera"
    onclick={() => page.loading.scanFaceAgain()}
  />
{/if}
