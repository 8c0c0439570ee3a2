<!-- A cube that cannot be: the cause, the stickers to look at, and their likeliest repair. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import type { Problem } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { wide } from '../../widgets/media';
  import MoreButton from '../../widgets/MoreButton.svelte';
  import { faceName, nameOf, say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import Decision from './Decision.svelte';
  import { changedFace } from './net';
  import RepairPicture from './RepairPicture.svelte';
  import SmallNet from './SmallNet.svelte';
  import type { Solve } from './solve.svelte';

  const { page, problem, bar }: { page: Solve; problem: Problem; bar: Snippet } = $props();

  const { layout, colours } = $derived(page.draft);
  const [likeliest, ...others] = $derived(problem.repairs);
  const face = $derived(likeliest && changedFace(layout, colours, likeliest.colours));
  const centres = $derived(
    [face, layout.faces.find(({ letter }) => letter === face?.faceAbove)].map(
      (it) => colours[it?.centre ?? -1],
    ),
  );
  let showsOthers = $state(false);
</script>

<Decision {bar}>
  {#snippet picture()}
    {#if likeliest && face}
      <figure>
        <RepairPicture {layout} before={colours} after={likeliest.colours} />
        <figcaption class="muted">
          {#if centres[0] && centres[1]}
            {t('solve-centres', { front: nameOf(centres[0]), top: nameOf(centres[1]) })}
          {:else}
            {t('solve-face', { face: faceName(face) })}
          {/if}
        </figcaption>
      </figure>
    {:else}
      <div class="net" aria-hidden="true"><SmallNet {page} /></div>
    {/if}
  {/snippet}
  <div role="alert" data-testid="problem">
    <h2>{t(problem.stickers.length > 0 ? 'solve-impossible' : 'solve-failed')}</h2>
    <p class="muted cause">{say(problem.message)}</p>
  </div>
  {#if likeliest}
    <p class="repair" data-testid="repair">
      {say(likeliest.change)}
      {#if others.length > 0}<b>{t('solve-check-repair')}</b>{/if}
    </p>
    <Button
      label={t('solve-apply')}
      look="primary"
      large
      onclick={() => page.entering.repair(likeliest)}
    />
  {:else if problem.stickers.length > 0}
    <p><Rich key="solve-compare" /></p>
  {/if}
  <div class="beside">
    {#if !wide.current}
      <Button
        label={t('solve-edit')}
        icon="edit"
        look={likeliest ? 'quiet' : 'primary'}
        large={!likeliest}
        onclick={() => page.trail.open('enter')}
      />
    {/if}
    {#if others.length > 0}
      <MoreButton
        label={t('solve-more-repairs', { count: others.length })}
        isOpen={showsOthers}
        ontoggle={() => (showsOthers = !showsOthers)}
      />
    {/if}
  </div>
</Decision>
{#each showsOthers ? others : [] as repair, index (index)}
  <button
    type="button"
    class="card"
    data-testid="other-repair"
    onclick={() => page.entering.repair(repair)}
  >
    <RepairPicture {layout} before={colours} after={repair.colours} />
    <span>{say(repair.change)}</span>
    <b>{t('solve-apply')}</b>
  </button>
{/each}

<style>
  figure {
    --width: min(100cqw - 16px, 2.4 * (100cqh - 1.6rem), 400px);
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: center;
  }

  .net {
    --face: min(25cqw - 6px, 33cqh - 6px);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: clamp(var(--text-l), 3.2dvh, var(--text-xl));
  }

  .cause {
    font-size: var(--text-s);
    line-height: 1.2;
  }

  .repair {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--accent-wash);
    font-weight: 500;
    line-height: 1.2;
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-3);
    background: var(--card);
    line-height: 1.25;
    text-align: left;
  }

  button :global(svg) {
    grid-row: span 2;
  }

  b {
    color: var(--accent);
  }
</style>
