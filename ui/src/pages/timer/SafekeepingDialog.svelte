<!-- Leads a user whose browser may erase their solves through a backup, and installing the app. -->
<script lang="ts">
  import { Attempt } from '../../state/attempt.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Outcome from '../../widgets/Outcome.svelte';
  import { t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import { backUp } from '../shared/backup';
  import type { Timer } from './timer.svelte';

  const { page, onclose }: { page: Timer; onclose: () => void } = $props();

  const { safekeeping, services } = $derived(page);
  const attempt = new Attempt();
</script>

<Dialog title={t('timer-risk-title')} --width="480px" {onclose}>
  <p>{t(safekeeping.installsApart ? 'timer-risk-safari' : 'timer-risk-browser')}</p>
  <ol class="stack">
    <li>
      <p>{t('timer-risk-back-up')}</p>
      <Button
        label={t('settings-back-up')}
        look="primary"
        onclick={() => attempt.make(() => backUp(services))}
      />
      <Outcome {attempt} />
    </li>
    {#if safekeeping.installsApart}
      <li><Rich key="timer-risk-add" /></li>
      <li><Rich key="timer-risk-restore" /></li>
    {:else}
      <li><Rich key="timer-risk-install" /></li>
    {/if}
  </ol>
  <div class="row">
    <Button label={t('timer-risk-accept')} onclick={() => (safekeeping.acceptRisk(), onclose())} />
  </div>
</Dialog>

<style>
  ol {
    padding-left: 1.4em;
  }

  li > :global(button) {
    margin-block: var(--space-2);
  }
</style>
