<!-- Choosing cases, and the ones that need most work. -->
<script lang="ts">
  import type { Family } from '../../../backend';
  import Button from '../../../widgets/Button.svelte';
  import Choice from '../../../widgets/Choice.svelte';
  import { t } from '../../../words';
  import CaseRow from './CaseRow.svelte';
  import type { Trainer } from './trainer.svelte';

  const { trainer }: { trainer: Trainer } = $props();

  const FAMILIES: Family[] = ['f2l', 'oll', 'pll'];
  const MOST_WEAKEST = 3;

  const chosen = $derived(trainer.cases.filter(({ isChosen }) => isChosen));
  const listed = $derived(trainer.cases.filter(({ family }) => family === trainer.family));
  const weakest = $derived(
    trainer.cases
      .filter(({ times }) => times.count > 0)
      .sort((one, other) => (other.times.weakness ?? 0) - (one.times.weakness ?? 0))
      .slice(0, MOST_WEAKEST),
  );
</script>

<section class="card stack" aria-label={t('trainer-title')}>
  <div>
    <h2 data-testid="chosen">{t('trainer-chosen', { count: chosen.length })}</h2>
    <p class="muted">{t('trainer-about')}</p>
  </div>
  <Button label={t('trainer-time')} look="primary" large onclick={() => trainer.start('time')} />
  <Button label={t('trainer-recognise')} onclick={() => trainer.start('look')} />
  {#if weakest.length > 0}
    <div class="list" data-testid="weakest">
      <h3>{t('trainer-weakest')}</h3>
      {#each weakest as shown (shown.code)}<CaseRow {trainer} {shown} />{/each}
    </div>
  {/if}
</section>
<section class="card stack" aria-label={t('trainer-cases')}>
  <div class="row spread">
    <Choice
      label={t('trainer-cases')}
      options={FAMILIES.map((family) => [family, family.toUpperCase()] as const)}
      value={trainer.family}
      onchange={(family) => (trainer.family = family)}
    />
    <div>
      <Button label={t('trainer-all')} look="quiet" onclick={() => trainer.choose(listed, true)} />
      <Button
        label={t('trainer-none')}
        look="quiet"
        onclick={() => trainer.choose(listed, false)}
      />
    </div>
  </div>
  <div class="list">
    {#each listed as shown (shown.code)}
      <div class="case">
        <CaseRow {trainer} {shown} />
        <Button
          label={t('trainer-train-label', { title: shown.title })}
          caption={t('trainer-train')}
          icon={shown.isChosen ? 'done' : 'undone'}
          iconOnly
          look="quiet"
          aria-pressed={shown.isChosen}
          onclick={() => trainer.choose([shown], !shown.isChosen)}
        />
      </div>
    {/each}
  </div>
</section>

<style>
  .list {
    display: grid;
  }

  .case {
    display: flex;
    align-items: center;
  }
</style>
