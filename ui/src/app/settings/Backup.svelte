<script lang="ts">
  import { refusal, type Message } from '../../backend';
  import { backUp } from '../../pages/shared/backup';
  import { chosenFile } from '../../pages/shared/files';
  import type { Services } from '../../pages/shared/page';
  import { Attempt } from '../../state/attempt.svelte';
  import Button from '../../widgets/Button.svelte';
  import Outcome from '../../widgets/Outcome.svelte';
  import { t } from '../../words';

  const { services, saveAll }: { services: Services; saveAll: () => Promise<unknown> } = $props();

  /** Rust has the same limit, but this spares reading a film. */
  const MOST_BYTES = 128 << 20;

  let chooser: HTMLInputElement | undefined = $state();
  let chosen: File | null = $state.raw(null);
  const attempt = new Attempt();

  function afterSaving(work: () => Promise<Message | null>): void {
    attempt.make(() =>
      saveAll()
        .then(work)
        .finally(() => (chosen = null)),
    );
  }

  async function restore(file: File): Promise<null> {
    if (file.size > MOST_BYTES) throw refusal('backup-too-large');
    await services.backend.restore(await chosenFile(file));
    await services.backend.restart();
    return null;
  }

  function choose({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    [chosen, attempt.outcome] = [field.files?.[0] ?? null, null];
    field.value = '';
  }
</script>

<h3>{t('settings-data')}</h3>
{#if chosen}
  {const file = $derived(chosen)}
  <p role="alert">{t('settings-restore-question', { name: file.name })}</p>
  <div class="row" {@attach (row) => row.scrollIntoView({ block: 'nearest' })}>
    <Button
      label={t('settings-replace')}
      look="primary"
      onclick={() => afterSaving(() => restore(file))}
    />
    <Button label={t('settings-keep')} onclick={() => (chosen = null)} />
  </div>
{:else}
  <div class="row">
    <Button label={t('settings-back-up')} onclick={() => afterSaving(() => backUp(services))} />
    <Button label={t('settings-restore')} onclick={() => chooser?.click()} />
  </div>
{/if}
<input type="file" accept=".json,application/json" hidden bind:this={chooser} onchange={choose} />
<Outcome {attempt} />

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
