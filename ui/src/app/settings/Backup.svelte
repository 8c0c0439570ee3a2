<script lang="ts">
  import { message, problemOf, refusal, type Backend, type Message } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';

  const { backend, saveAll }: { backend: Backend; saveAll: () => Promise<unknown> } = $props();

  /** Rust has the same limit, but this spares reading a film. */
  const MOST_BYTES = 32 << 20;

  let chooser: HTMLInputElement | undefined = $state();
  let chosen: File | null = $state.raw(null);
  let outcome: Message | null = $state.raw(null);
  let isBusy = $state(false);

  async function attempt(work: () => Promise<Message | null>): Promise<void> {
    if (isBusy) return;
    [isBusy, outcome] = [true, null];
    outcome = await saveAll()
      .then(work)
      .catch((error: unknown) => problemOf(error).message);
    [isBusy, chosen] = [false, null];
  }

  async function backUp(): Promise<Message | null> {
    const path = await backend.saveFile(await backend.backUp());
    return path === null ? null : message('notice-saved-as', { path });
  }

  async function restore(file: File): Promise<null> {
    if (file.size > MOST_BYTES) throw refusal('backup-too-large');
    await backend.restore(await file.text());
    location.reload();
    return null;
  }

  function choose({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    [chosen, outcome] = [field.files?.[0] ?? null, null];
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
      onclick={() => attempt(() => restore(file))}
    />
    <Button label={t('settings-keep')} onclick={() => (chosen = null)} />
  </div>
{:else}
  <div class="row">
    <Button label={t('settings-back-up')} onclick={() => attempt(backUp)} />
    <Button label={t('settings-restore')} onclick={() => chooser?.click()} />
  </div>
{/if}
<input type="file" accept=".json,application/json" hidden bind:this={chooser} onchange={choose} />
<p role="status" {@attach (line) => void (outcome && line.scrollIntoView({ block: 'nearest' }))}>
  {outcome && say(outcome)}
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
