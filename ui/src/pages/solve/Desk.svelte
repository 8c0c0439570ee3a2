<!-- Solve in a wide window: the whole net, and beside it the guide or the answer. -->
<script lang="ts">
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import { say, t } from '../../words';
  import type { Links } from '../shared/page';
  import Answer from './Answer.svelte';
  import FaceSteps from './FaceSteps.svelte';
  import Guide from './Guide.svelte';
  import Introduction from './Introduction.svelte';
  import Net from './Net.svelte';
  import OtherProofs from './OtherProofs.svelte';
  import Palette from './Palette.svelte';
  import Preview from './Preview.svelte';
  import ScanAgain from './ScanAgain.svelte';
  import type { Solve } from './solve.svelte';
  import TextField from './TextField.svelte';
  import Toolbar from './Toolbar.svelte';

  const { page, links }: { page: Solve; links: Links } = $props();

  const { draft } = $derived(page);
  const inferred = $derived(draft.colours.filter((_, sticker) => draft.isInferred(sticker)).length);
</script>

{#snippet scanning()}
  <Button
    label={t('scan-mine')}
    icon="camera"
    look={draft.isUntouched ? 'primary' : 'plain'}
    onclick={() => page.loading.scan()}
  />
{/snippet}

<main>
  <section class="card stack entry" aria-label={t('solve-cube')}>
    <Toolbar {page} />
    <div class="net">
      <Net {page}>
        {#snippet above()}
          {#if draft.isUntouched}
            <h2>{t('solve-promise')}</h2>
          {:else if inferred > 0}
            <p class="muted" data-testid="inferred">{t('solve-inferred', { count: inferred })}</p>
          {/if}
          <ScanAgain {page} />
          {#if puzzles.can(draft.puzzle, 'scan')}{@render scanning()}{/if}
        {/snippet}
        {#snippet below()}
          <TextField loading={page.loading} />
          <div class="sources">
            <Button label={t('control-paste')} look="quiet" onclick={() => page.paste()} />
            <Button
              label={t('solve-random')}
              look="quiet"
              onclick={() => page.loading.randomise()}
            />
            <Button label={t('solve-clear')} look="quiet" onclick={() => page.entering.clear()} />
          </div>
        {/snippet}
      </Net>
    </div>
    <Palette {page} />
  </section>
  <div class="stack side">
    {#if draft.blanks === 0}
      <Answer {page} {links} />
    {:else}
      <section class="stack" aria-label={t('solve-guide')}>
        <div class="held"><Preview {page} isGuide /></div>
        <div class="guide"><Guide {draft} /></div>
        <FaceSteps {page} />
        {#if draft.problem}<p role="alert">{say(draft.problem.message)}</p>{/if}
        <h3>{t('solve-to-go', { count: draft.blanks })}</h3>
        <div class="stack how"><Introduction {draft} /></div>
      </section>
    {/if}
    <OtherProofs {page} />
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(300px, 34%, 460px);
    align-items: start;
    gap: var(--space-5);
  }

  .entry {
    position: sticky;
    top: var(--space-4);
    container-type: inline-size;
  }

  .net {
    --face: min((100cqw - 30px) / 4, max(110px, (100vh - 328px) / 3));
  }

  .net h2 {
    font-size: clamp(var(--text-m), 2.8cqw, var(--text-xl));
  }

  .sources {
    display: flex;
    flex-wrap: wrap;
  }

  .sources > :global(button) {
    padding-inline: var(--space-2);
  }

  .side {
    --screen-height: min(100dvh - 100px, 600px);
  }

  .held {
    position: relative;
    height: clamp(140px, 26dvh, 300px);
  }

  .how {
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  /* Room for the longest instruction, so that the buttons stay put from face to face. */
  .guide {
    min-height: 6.5rem;
  }
</style>
