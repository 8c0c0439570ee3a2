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
  import { figureName, sessionName, shownTime } from './names';
  import OptionsDialog from './OptionsDialog.svelte';
  import Pad from './Pad.svelte';
  import Penalties from './Penalties.svelte';
  import ReviewDialog from './ReviewDialog.svelte';
  import SafekeepingDialog from './SafekeepingDialog.svelte';
  import SessionPanel from './SessionPanel.svelte';
  import type { Timer } from './timer.svelte';
  import TypingDialog from './TypingDialog.svelte';

  const { page, links }: { page: Timer; links: Links } = $props();

  const {
    scramble,
    puzzle,
    times: { view },
  } = $derived(page);
  const headlines = $derived(view?.figures.filter(({ solves }) => [5, 12].includes(solves)) ?? []);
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
        disabled={!puzzle}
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
    {:else}
      <p class="scramble notation" data-testid="scramble">{scramble?.scramble}</p>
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
    <div class="pad"><Pad {page} /></div>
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
        {#if scramble}
          <NetPicture
            layout={puzzles.layout(scramble.cube.puzzle)}
            colours={scramble.cube.colours}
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
    grid-template: 'bar' 'scramble' 'risk' 'pad' minmax(64px, 1fr) 'latest' 'foot' / minmax(0, 1fr);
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
    font-size: clamp(1.15rem, min(6.2vw, 4.4vh), 2.1rem);
    font-weight: 500;
    line-height: 1.35;
    text-align: center;
    text-wrap: balance;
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
      font-size: clamp(1rem, 2.6vw, 1.4rem);
    }
  }
</style>
