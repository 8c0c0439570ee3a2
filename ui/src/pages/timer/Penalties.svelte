<script lang="ts">
  import type { SolveLine } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Timer } from './timer.svelte';

  const { page, solve }: { page: Timer; solve: SolveLine } = $props();

  const { penalty, dnf } = $derived(solve.amendable);
  const hasPlusTwo = $derived(penalty > 0 && !dnf);
  const { plusTwo } = $derived(page.services.timerRules);
</script>

{#if !page.countsMoves}<Button
    label={t('timer-plus-two')}
    aria-pressed={hasPlusTwo}
    disabled={!solve.isMeasured}
    onclick={() => page.amend(solve, { penalty: hasPlusTwo ? 0 : plusTwo, dnf: false })}
  />{/if}
<Button
  label={t('timer-dnf')}
  aria-pressed={dnf || !solve.isMeasured}
  disabled={!solve.isMeasured}
  onclick={() => page.amend(solve, { dnf: !dnf })}
/>
<Button label={t('timer-delete')} icon="clear" iconOnly onclick={() => page.deleteSolve(solve)} />
