<script lang="ts">
  import { onMount } from 'svelte';

  import NetPicture from '../../cube2d/NetPicture.svelte';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { giveKeysToPage } from '../../widgets/keys';
  import { phone } from '../../widgets/media';
  import { say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import Celebration from '../shared/Celebration.svelte';
  import type { Links } from '../shared/page';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import { keepScreenAwake } from '../shared/wakeLock';
  import FewestMovesPanel from './FewestMovesPanel.svelte';
  import { figureName, sessionName, shownTime } from './names';
  import OptionsDialog from './OptionsDialog.svelte';
  import Penalties from './Penalties.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import SafekeepingDialog from './SafekeepingDialog.svelte';
  import SessionPanel from './SessionPanel.svelte';
  import TimerPad from './TimerPad.svelte';
  import type { Timer } from './timer.svelte';
  import TypingDialog from './TypingDialog.svelte';

  const { page, links }: { page: Timer; links: Links } = $props();

  const {
    scramble,
    puzzle,
    times: { view },
  } = $derived(page);
  const shownFigures = $derived(
    page.event?.round === 3 ? [3, ...(page.isBlindfold ? [] : [12])] : [5, 12],
  );
  const headlines = $derived(
    view?.figures.filter(({ solves }) => shownFigures.includes(solves)) ?? [],
  );
  /** One for the fewest moves is not seen before its hour starts. */
  const shown = $derived(page.countsMoves ? undefined : scramble);
  const onclose = (): void => void (page.dialog = null);

  onMount(keepScreenAwake);
  $effect(() => void (view?.hasSolves && page.safekeeping.check()));

  function choose({ currentTarget: { value } }: { currentTarget: HTMLSelectElement }): void {
    page.act((times) => times.open(value));
  }
</script>

<svelte:window onfocus={() => page.refresh()} onpageshow={() => page.refresh()} />

<main class="fitted">
  <ScreenBar {links} title={t('timer-page')} shares />
  <section class="card timing" aria-label={t('timer-page')}>
    {#if page.fewestMoves.attempt}
      <FewestMovesPanel {page} attempt={page.fewestMoves.attempt} />
    {:else}
      <div class="bar">
        <select
          aria-label={t('timer-session')}
          value={view?.chosen.session.id}
          onchange={(event) => (choose(event), giveKeysToPage())}
        >
          {#each view?.sessions ?? [] as choice (choice.session.id)}
            <option value={choice.session.id}>{sessionName(choice)}</option>
          {/each}
        </select>
        <Button
          label={t('timer-new-scramble')}
          caption={t('timer-new-scramble-caption')}
          icon="random"
          iconOnly
          look="quiet"
          disabled={!shown}
          onclick={() => page.nextScramble()}
        />
        <Button
          label={t('timer-type')}
          caption={t('timer-type-caption')}
          icon="edit"
          iconOnly
          look="quiet"
          onclick={() => (page.dialog = 'typing')}
        />
        <Button
          label={t('timer-options')}
          icon="more"
          iconOnly
          look="quiet"
          onclick={() => (page.dialog = 'options')}
        />
      </div>
      {#if view && !puzzle}
        <p class="scramble muted">{t('timer-other-puzzle')}</p>
      {:else if page.countsMoves}
        <p class="scramble muted" style:--scale={0.8}>{t('timer-fewest-advice')}</p>
      {:else}
        {const text = $derived(shown?.scramble ?? '')}
        <p
          class={['scramble notation', { lines: text.includes('\n') }]}
          data-testid="scramble"
          style:--scale={Math.min(1, (75 / text.length) ** 0.36)}
        >
          {text}
        </p>
        {#if view && !shown}<p class="scramble muted" role="status">{t('timer-drawing')}</p>{/if}
      {/if}
      {#if page.safekeeping.isAtRisk}
        <button
          type="button"
          class="risk"
          data-testid="risk"
          onclick={() => (page.dialog = 'safekeeping')}
        >
          <Rich key="timer-risk" />
        </button>
      {/if}
      {#if page.countsMoves}
        <div class="pad begin">
          <b data-testid="time">{shownTime(view?.latest?.time)}</b>
          <Button
            label={t('timer-start-hour')}
            look="primary"
            large
            disabled={!scramble}
            onclick={() => page.startAttempt()}
          />
        </div>
      {:else}
        <div class="pad"><TimerPad {page} /></div>
      {/if}
      <div class="row latest">
        {#if view?.latest && page.unkeptMs === null}
          {const solve = $derived(view.latest)}
          <!-- New buttons for each solve, so that a double tap deletes only one. -->
          {#key solve.id}<Penalties {page} {solve} />{/key}
          <Button label={t('timer-review')} onclick={() => (page.reviewed = solve)} />
        {/if}
      </div>
      <div class="foot">
        <div class="net">
          {#if shown}
            <NetPicture
              layout={puzzles.layout(shown.cube.puzzle)}
              colours={shown.cube.colours}
              label={t('timer-picture')}
            />
          {/if}
        </div>
        <div class="summary">
          <dl data-testid="headlines">
            {#each headlines as figure (figure.solves)}
              <dt class="muted">{say(figureName(figure))}</dt>
              <dd>{shownTime(figure.current)}</dd>
            {/each}
            {#if view && page.isBlindfold}
              <dt class="muted">{t('timer-solved')}</dt>
              <dd>{view.successes}/{view.count}</dd>
            {/if}
            <dt class="muted">{t('timer-best')}</dt>
            <dd>{shownTime(view?.figures[0]?.best)}</dd>
          </dl>
          {#if phone.current}
            <Button
              label={t('timer-times')}
              icon="list"
              iconOnly
              onclick={() => (page.dialog = 'times')}
            />
          {/if}
        </div>
      </div>
    {/if}
    {#if page.record}
      {#key page.record}
        <div class="record">
          <Celebration text={say(page.record)} onend={() => (page.record = null)} />
        </div>
      {/key}
    {/if}
  </section>
  {#if view && !phone.current}
    <section class="card stack session" aria-label={t('timer-times')}>
      <SessionPanel {page} {view} />
    </section>
  {/if}
</main>

{#if view && page.dialog === 'times'}
  <Dialog title={t('timer-times')} --width="480px" {onclose}><SessionPanel {page} {view} /></Dialog>
{:else if view && page.dialog === 'options'}
  <OptionsDialog {page} chosen={view.chosen} {onclose} />
{:else if page.dialog === 'typing'}
  <TypingDialog {page} {onclose} />
{:else if page.dialog === 'safekeeping'}
  <SafekeepingDialog {page} {onclose} />
{/if}
{#if page.reviewed}
  <ReviewDialog
    {page}
    {links}
    solve={page.times.current(page.reviewed)}
    onclose={() => (page.reviewed = null)}
  />
{/if}

<style>
  main {
    display: flex;
    gap: var(--space-4);
    min-height: 0;
  }

  .timing {
    position: relative;
    display: grid;
    flex: 1;
    grid-template:
      'bar' 'scramble' max-content 'risk' 'pad' minmax(64px, 1fr)
      'latest' 'foot' / minmax(0, 1fr);
    gap: var(--space-2);
    min-width: 0;
    overflow: hidden auto;
  }

  .session {
    flex: 0 0 clamp(270px, 30%, 380px);
    overflow-y: auto;
  }

  .bar {
    display: flex;
    grid-area: bar;
    gap: var(--space-1);
    color: var(--muted);
  }

  select {
    min-width: 5.5rem;
    max-width: 16rem;
    height: var(--target);
    margin-right: auto;
    padding-inline: var(--space-3) 28px;
    border: 0;
    border-radius: var(--radius-control);
    background:
      conic-gradient(from -45deg at bottom, var(--muted) 90deg, #0000 0) right 12px center / 10px
        5px no-repeat,
      var(--raised);
    appearance: none;
    color: var(--text);
    font-weight: 600;
    text-overflow: ellipsis;
  }

  .scramble {
    grid-area: scramble;
    min-height: 2.7em;
    font-size: max(0.8rem, var(--scale, 1) * clamp(1.15rem, min(6.2vw, 4.4vh), 2.1rem));
    font-weight: 500;
    line-height: 1.35;
    text-align: center;
    white-space: pre-line;
    text-wrap: balance;
  }

  /* A Megaminx's lines are never broken, so they take their size from the screen. */
  .lines {
    font-size: clamp(0.75rem, min(3.9vw, 2.8vh), 1.5rem);
    white-space: pre;
    word-spacing: normal;
  }

  .risk {
    grid-area: risk;
    justify-self: center;
    min-height: var(--target);
    padding-inline: var(--space-3);
    border-radius: var(--radius-control);
    background: var(--raised);
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 1.2;
  }

  .risk :global(b) {
    display: inline-block;
    color: var(--accent);
  }

  .pad {
    position: relative;
    grid-area: pad;
  }

  .begin {
    display: grid;
    place-content: center;
    gap: var(--space-2);
    text-align: center;
  }

  .begin b {
    font-size: clamp(1.5rem, 10vh, 6rem);
    line-height: 1;
  }

  .latest {
    grid-area: latest;
    justify-content: center;
    min-height: var(--target);
    margin-bottom: 1.5vh;
  }

  .foot {
    display: flex;
    grid-area: foot;
    align-items: end;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .net {
    flex: 0 1 clamp(112px, 19vh, 240px);
    aspect-ratio: 126 / 94;
  }

  .summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 var(--space-2);
  }

  dd {
    min-width: 2.6em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
  }

  .record {
    --edge: 0px;
    grid-area: pad;
    position: relative;
    container-type: size;
    pointer-events: none;
  }

  @media (max-width: 620px), (max-height: 520px) {
    main {
      flex-direction: column;
      gap: 0;
    }
  }

  @media (max-height: 520px) and (min-width: 500px) {
    .timing {
      grid-template:
        'scramble bar' 'risk foot' 'pad foot' minmax(64px, 1fr) 'latest foot' / minmax(0, 1fr)
        14.5rem;
      gap: var(--space-1) var(--space-3);
    }

    .foot {
      flex-direction: column;
      gap: var(--space-1);
    }

    .latest {
      flex-wrap: nowrap;
      gap: var(--space-1);
      margin: 0;
    }

    .net {
      flex-basis: auto;
      width: 38vh;
    }

    .scramble {
      font-size: max(0.7rem, var(--scale, 1) * clamp(1rem, 2.6vw, 1.4rem));
    }
  }
</style>
