<script lang="ts">
  import {
    message,
    type EventRow,
    type Message,
    type SessionChoice,
    type TimesFormat,
  } from '../../backend';
  import { Attempt } from '../../state/attempt.svelte';
  import { savedText } from '../../state/savedText';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Outcome from '../../widgets/Outcome.svelte';
  import { say, t } from '../../words';
  import { language } from '../../words/languages';
  import { keepFile } from '../shared/files';
  import { eventName } from './names';
  import type { Timer } from './timer.svelte';

  const { page, chosen, onclose }: { page: Timer; chosen: SessionChoice; onclose: () => void } =
    $props();

  const { event } = $derived(chosen);
  const attempt = new Attempt();
  let chooser: HTMLInputElement | undefined = $state();
  let badRows: Message[] = $state.raw([]);

  function rename({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    const name = savedText(value.trim());
    if (name) page.act((times) => times.changeSession({ name }));
  }

  function start(event: EventRow): void {
    const day = new Date().toLocaleDateString(language(), { day: 'numeric', month: 'short' });
    onclose();
    page.act((times) => times.newSession(`${eventName(event)}, ${day}`, event.id));
  }

  function take({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const [file] = field.files ?? [];
    field.value = '';
    if (!file) return;
    badRows = [];
    attempt.make(async () => {
      const { added, known, bad, badRows: named } = await page.times.import(file);
      await page.act(async () => (badRows = named));
      return message('timer-imported', { added, known, bad });
    });
  }

  function give(format: TimesFormat): void {
    const { backend } = page.services;
    badRows = [];
    attempt.make(async () => keepFile(backend, await backend.exportTimes(format)));
  }
</script>

<Dialog title={t('timer-options')} --width="480px" {onclose}>
  {#if page.isBlindfold}
    <div class="row spread">
      <h3>{t('timer-split')}</h3>
      <Choice
        label={t('timer-split')}
        options={[
          [true, t('timer-no-inspection')],
          [false, t('timer-with-split')],
        ]}
        value={settings.skipsSplit ?? false}
        onchange={(skips) => (settings.skipsSplit = skips)}
      />
    </div>
  {:else if !page.countsMoves}
    <div class="row spread">
      <h3>{t('timer-inspection')}</h3>
      <Choice
        label={t('timer-inspection')}
        options={[
          [false, t('timer-no-inspection')],
          [true, t('timer-with-inspection')],
        ]}
        value={settings.inspects ?? false}
        onchange={(inspects) => (settings.inspects = inspects)}
      />
    </div>
  {/if}
  <h3>{t('timer-session')}</h3>
  {#if !chosen.isBuiltIn}
    <div class="row">
      <input
        class="field"
        value={chosen.session.name}
        maxlength="80"
        aria-label={t('timer-session-name')}
        onchange={rename}
      />
      <Button
        label={t('timer-delete-session')}
        caption={t('timer-delete')}
        icon="clear"
        iconOnly
        onclick={() => page.deleteSession()}
      />
    </div>
  {/if}
  {#if event}
    <div class="row">
      <Button
        label={t('timer-new-session', { size: eventName(event) })}
        onclick={() => start(event)}
      />
    </div>
  {/if}

  <h3>{t('timer-files')}</h3>
  <p class="muted">{t('timer-files-advice')}</p>
  <div class="row">
    <Button label={t('timer-import')} disabled={attempt.isBusy} onclick={() => chooser?.click()} />
    <Button label={t('timer-export-cstimer')} onclick={() => give('cstimer')} />
    <Button label={t('timer-export-csv')} onclick={() => give('csv')} />
  </div>
  <input type="file" hidden bind:this={chooser} onchange={take} />
  <Outcome {attempt} />
  {#each badRows as row, at (at)}<p class="bad" data-testid="bad-row">{say(row)}</p>{/each}
</Dialog>

<style>
  .bad {
    color: var(--danger);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
