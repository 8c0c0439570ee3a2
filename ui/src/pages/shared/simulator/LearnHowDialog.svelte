<script lang="ts">
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { t } from '../../../words';
  import type { Links } from '../page';
  import type { Simulator } from './simulator.svelte';

  const { simulator, links, onclose }: { simulator: Simulator; links: Links; onclose: () => void } =
    $props();

  function enterOwnCube(): void {
    const solve = links.open('solve');
    solve.showLessons?.(true);
    solve.startAfresh?.();
  }
</script>

<Dialog title={t('learn-how')} --width="440px" {onclose}>
  <p>{t('learn-how-advice')}</p>
  <Button label={t('learn-on-own-cube')} look="primary" onclick={enterOwnCube} />
  <Button label={t('learn-on-same-cube')} onclick={() => simulator.learnHow()} />
</Dialog>
