<!-- Entering a cube one face at a time. -->
<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Links } from '../shared/page';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import Guide from './Guide.svelte';
  import NextFace from './NextFace.svelte';
  import Overview from './Overview.svelte';
  import { painting } from './painting';
  import Palette from './Palette.svelte';
  import Preview from './Preview.svelte';
  import type { Solve } from './solve.svelte';

  const { page, links }: { page: Solve; links: Links } = $props();

  const { draft, trail } = $derived(page);
  const { stickers } = $derived(draft.face);
  const onFace = (passes: (sticker: number) => boolean): number => stickers.filter(passes).length;
  const inferred = $derived(onFace((at) => draft.isInferred(at)));
  const unsure = $derived(onFace((at) => draft.unsure.includes(at)));
</script>

<section class="entry arrives" aria-label={t('solve-cube')}>
  <ScreenBar
    {links}
    onmore={() => (trail.showsMore = true)}
    back={{ label: t('play-back'), icon: 'previous', go: () => trail.back() }}
  >
    {draft.blanks > 0 ? t('solve-to-go', { count: draft.blanks }) : t('solve-cube')}
  </ScreenBar>
  <div class="guide">
    <div class="held"><Preview {page} isGuide /></div>
    <Guide {draft} />
  </div>
  <div class="face">
    <div {@attach painting(page)}><FaceGrid {page} face={draft.face} /></div>
    <div class="tools">
      <Overview {page} />
      <Button
        label={t('control-undo')}
        icon="undo"
        iconOnly
        disabled={!draft.history.canUndo}
        onclick={() => page.undo()}
      />
    </div>
  </div>
  <p class="muted">
    <span>
      {#if draft.problem && draft.blanks > 0}
        {say(draft.problem.message)}
      {:else if draft.problem && !draft.isFinished}
        {t('solve-tap-on')}
      {:else if onFace((at) => !draft.colours[at]) > 0}
        {t('solve-tap-colours')}
      {:else if draft.problem?.stickers.length}
        <Rich key="solve-compare" />
      {:else if unsure > 0}
        <Rich key="scan-unsure" values={{ count: unsure }} />
      {:else if inferred > 0}
        {t('solve-inferred', { count: inferred })}
      {:else}
        {t('solve-how-change')}
      {/if}
    </span>
  </p>
  <div class="colours"><Palette {page} fills /></div>
  <NextFace {page} />
</section>

<style>
  section {
    display: grid;
    grid-template: 'bar' 'guide' 'face' minmax(153px, 1fr) 'note' 'colours' 'next' / minmax(0, 1fr);
    gap: clamp(2px, 2dvh - 10px, var(--space-2));
    min-height: var(--screen-height);
  }

  /* Room for the longest instruction, so that the stickers stay put from face to face. */
  .guide {
    display: grid;
    grid-area: guide;
    grid-template-columns: clamp(72px, 14dvh, 128px) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1);
    min-height: 7rem;
    font-size: var(--text-s);
    line-height: 1.2;
  }

  .held {
    position: relative;
    align-self: stretch;
  }

  .face {
    --face: clamp(153px, min(100cqw - 114px, 100cqh), 360px);
    display: flex;
    grid-area: face;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    container-type: size;
  }

  .tools {
    display: grid;
    gap: var(--space-3);
  }

  p {
    display: grid;
    grid-area: note;
    place-content: center;
    min-height: 2.3em;
    font-size: var(--text-s);
    line-height: 1.15;
    text-align: center;
  }

  .colours {
    grid-area: colours;
    padding-bottom: var(--space-1);
  }

  section > :global(button) {
    grid-area: next;
  }

  @media (min-height: 780px) {
    .guide {
      min-height: 8.5rem;
      font-size: var(--text-m);
    }

    .face {
      --face: clamp(153px, min(100cqw - 16px, 100cqh - 92px), 380px);
      flex-direction: column;
      gap: var(--space-3);
    }

    .tools {
      display: flex;
      align-items: center;
      gap: var(--space-5);
    }
  }

  /* A phone held sideways: the face on the left, and all that goes with it on the right. */
  @media (max-height: 520px) and (min-width: 500px) {
    section {
      grid-template:
        'face bar' 'face guide' 1fr 'face colours' 'face next' / minmax(170px, 1fr)
        minmax(300px, 1.3fr);
      gap: 2px var(--space-2);
    }

    .face {
      --face: clamp(153px, min(100cqw - 8px, 100cqh - 88px), 300px);
      flex-direction: column;
    }

    .tools {
      display: flex;
      align-items: center;
      gap: var(--space-2);
    }

    p {
      display: none;
    }
  }
</style>
