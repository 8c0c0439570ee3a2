<!-- A scramble, the clock, and afterwards which case it was. -->
<script lang="ts">
  import { puzzles } from '../../../state/puzzles';
  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import { clockTime } from '../../../words/format';
  import Rich from '../../../words/Rich.svelte';
  import type { Links } from '../../shared/page';
  import { orientationOf } from '../../shared/simulator/orientation';
  import Pad from '../../shared/timing/Pad.svelte';
  import { keepScreenAwake } from '../../shared/wakeLock';
  import CaseRow from './CaseRow.svelte';
  import type { Trainer } from './trainer.svelte';
  import TrainerBar from './TrainerBar.svelte';

  const { trainer, links }: { trainer: Trainer; links: Links } = $props();

  const { asked, last, clock, services } = $derived(trainer);
  const lastCase = $derived(trainer.named(last?.code));

  $effect(keepScreenAwake);
</script>

<main class="fitted arrives">
  <TrainerBar {trainer} {links} />
  <div class="scramble card" aria-live="polite">
    {#if asked}
      {const { values } = $derived(
        orientationOf(puzzles.layout(puzzles.of(asked.colours)), asked.colours),
      )}
      <h2 class="notation" data-testid="scramble">{asked.scramble}</h2>
      <p class="muted">
        <Rich
          key="trainer-start"
          values={{ ...values, family: trainer.named(asked.code)?.family ?? '' }}
        />
      </p>
    {/if}
  </div>
  <div class="pad">
    <Pad
      {clock}
      rules={services.timerRules}
      latest={last ? clockTime(last.time[1], 2) : undefined}
    />
  </div>
  <section aria-label={t('trainer-last')} data-testid="last">
    {#if last && lastCase}
      <CaseRow {trainer} shown={lastCase} />
      <div class="row">
        <Button
          label={t('trainer-failed')}
          aria-pressed={last.time[2]}
          onclick={() => trainer.toggleFailed(last)}
        />
        <Button label={t('timer-delete')} onclick={() => trainer.delete(last)} />
      </div>
    {/if}
  </section>
</main>

<style>
  main {
    display: grid;
    grid-template: 'bar' 'scramble' 'pad' minmax(72px, 1fr) 'last' / minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
  }

  .scramble {
    display: grid;
    grid-area: scramble;
    align-content: center;
    gap: var(--space-1);
    min-height: 7.5rem;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  p {
    font-size: var(--text-s);
  }

  .pad {
    position: relative;
    grid-area: pad;
  }

  section {
    display: grid;
    grid-area: last;
    align-content: end;
    min-height: 7.5rem;
  }

  .row > :global(button) {
    flex: 1;
  }

  @media (min-aspect-ratio: 6 / 5) and (min-width: 500px) {
    main {
      grid-template: 'bar bar' 'scramble pad' minmax(0, 1fr) 'last pad' / minmax(0, 3fr) minmax(
          0,
          2fr
        );
    }

    .scramble {
      min-height: 0;
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    h2 {
      font-size: 2.1rem;
    }

    p {
      font-size: var(--text-m);
    }
  }
</style>
