<!-- One case: its algorithm, which the user may replace, and their times. -->
<script lang="ts">
  import type { CaseRecord, MessageKey, TrainerCase } from '../../../backend';
  import LessonPicture from '../../../cube2d/LessonPicture.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import TextEntry from '../../../widgets/TextEntry.svelte';
  import { say, t } from '../../../words';
  import { clockTime } from '../../../words/format';
  import type { Trainer } from './trainer.svelte';

  const { trainer, shown }: { trainer: Trainer; shown: TrainerCase } = $props();

  const { field } = $derived(trainer);
  const timeOf = (ms: number | null): string => (ms === null ? '–' : clockTime(ms, 2));
</script>

{#snippet record(title: MessageKey, { count, mean, best, latest }: CaseRecord)}
  <div data-testid={title}>
    <h3>{t(title)}</h3>
    <p>{t('trainer-record', { count, mean: timeOf(mean), best: timeOf(best) })}</p>
    <p class="muted">
      {latest
        .map(([, ms, hasFailed]) => (hasFailed ? t('trainer-failed') : timeOf(ms)))
        .join(' · ')}
    </p>
  </div>
{/snippet}

<Dialog title={say(shown.title)} --width="520px" onclose={() => trainer.openCase(null)}>
  <div class="case">
    <LessonPicture picture={shown.picture} />
    <div aria-live="polite">
      <p class="notation" data-testid="algorithm">{shown.algorithm}</p>
      {#if shown.isOwn}<p class="muted">{t('trainer-yours')}</p>{/if}
    </div>
  </div>
  <TextEntry
    bind:text={trainer.field.text}
    label={t('trainer-own')}
    placeholder={t('trainer-own')}
    action={t('trainer-use')}
    error={field.error && say(field.error)}
    onsubmit={() => field.text.trim() && trainer.useAlgorithm(shown.code)}
  />
  {#if shown.isOwn}
    <Button label={t('trainer-use-usual')} look="quiet" onclick={() => trainer.useUsual(shown)} />
  {/if}
  {@render record('trainer-times', shown.times)}
  {#if shown.looks}{@render record('trainer-looks', shown.looks)}{/if}
</Dialog>

<style>
  .case {
    display: grid;
    grid-template-columns: 96px 1fr;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.25;
  }

  h3 {
    font-size: var(--text-m);
  }
</style>
