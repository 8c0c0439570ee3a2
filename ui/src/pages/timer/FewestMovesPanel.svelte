<!-- The hour of an attempt at the fewest moves: its scramble, the cube, and what has been written. -->
<script lang="ts">
  import type { FewestMovesAttempt } from '../../backend';
  import NetPicture from '../../cube2d/NetPicture.svelte';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { say, t } from '../../words';
  import MovePad from '../shared/simulator/MovePad.svelte';
  import type { Timer } from './timer.svelte';

  const { page, attempt }: { page: Timer; attempt: FewestMovesAttempt } = $props();

  const WARNING_SECONDS = 300;

  const { fewestMoves } = $derived(page);
  const { reading } = $derived(fewestMoves);
  const layout = puzzles.layout(puzzles.usual);
  const faceTurns = {
    ...layout,
    moves: layout.moves.filter(({ notation }) => /^[UDLRFB]['2]?$/.test(notation)),
  };
  let left = $derived(fewestMoves.secondsLeft());
  let isAsking = $state(false);

  $effect(() => {
    const ticking = setInterval(() => (left = fewestMoves.secondsLeft()), 250);
    return () => clearInterval(ticking);
  });
  $effect(() => void (left === 0 && page.handIn()));
  $effect(
    () => void fewestMoves.read().catch((error: unknown) => page.services.notices.fail(error)),
  );
</script>

<div class="attempt">
  <div class="row spread">
    <b role="timer" class={{ bad: left <= WARNING_SECONDS }} data-testid="countdown">
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
    </b>
    <Button
      label={t('timer-hand-in')}
      look={reading?.fault === null ? 'primary' : 'plain'}
      onclick={() => (reading?.fault === null ? page.handIn() : (isAsking = true))}
    />
  </div>
  <p class="notation" data-testid="scramble">{attempt.scramble}</p>
  <div class="row side">
    <div class="net">
      {#if reading?.colours}<NetPicture
          {layout}
          colours={reading.colours}
          label={t('timer-picture')}
        />{/if}
    </div>
    <Choice
      label={t('timer-niss')}
      options={[
        [false, t('timer-normal')],
        [true, t('timer-inverse')],
      ]}
      value={attempt.isOnInverse}
      onchange={(isOnInverse) => fewestMoves.change({ isOnInverse })}
    />
  </div>
  <div class="row writing">
    <textarea
      class="field notation"
      rows="3"
      bind:value={() => attempt.text, (text) => fewestMoves.change({ text })}
      aria-label={t('timer-solution')}
      placeholder={t('timer-solution-advice')}
      spellcheck="false"
      {...{ autocorrect: 'off' }}
      autocapitalize="characters"></textarea>
    <Button
      label={t('timer-erase')}
      caption={t('timer-delete')}
      icon="undo"
      iconOnly
      onclick={() => fewestMoves.erase()}
    />
  </div>
  <p class="muted" role="status" data-testid="judgement">
    {#if reading}
      <b>{t('play-timer-moves', { count: reading.turns })}.</b>
      {reading.fault ? say(reading.fault) : t('timer-solves')}
    {/if}
  </p>
  <MovePad layout={faceTurns} onmove={(move) => fewestMoves.add(move)} />
</div>
<p class="unseen" role="status">{left <= WARNING_SECONDS ? t('timer-last-minutes') : ''}</p>

{#if isAsking}
  <Dialog title={t('timer-give-up-title')} --width="420px" onclose={() => (isAsking = false)}>
    {#if reading?.fault}<p>{say(reading.fault)}</p>{/if}
    <div class="row">
      <Button label={t('control-go-on')} look="primary" onclick={() => (isAsking = false)} />
      <Button label={t('timer-give-up')} onclick={() => page.handIn()} />
    </div>
  </Dialog>
{/if}

<style>
  .attempt {
    display: grid;
    grid-area: 1 / 1 / -1 / -1;
    align-content: start;
    gap: var(--space-2);
    width: 100%;
    max-width: 44rem;
    margin-inline: auto;
  }

  [role='timer'] {
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
  }

  .side,
  .writing {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  .net {
    flex: 0 1 clamp(112px, 22vh, 260px);
    aspect-ratio: 126 / 94;
  }

  textarea {
    flex: 1;
    height: auto;
    min-width: 0;
    padding-block: var(--space-2);
    font-size: var(--text-m);
  }

  [role='status'].muted {
    min-height: 2.6em;
    font-size: var(--text-s);
  }
</style>
