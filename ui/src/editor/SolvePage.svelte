<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';

  import Button from '../components/Button.svelte';
  import { nameOf } from '../components/colours.svelte';
  import type { Links } from '../components/page';
  import SizeChoice from '../components/SizeChoice.svelte';
  import TextEntry from '../components/TextEntry.svelte';
  import type { Editor } from './editor.svelte';
  import FaceGrid from './FaceGrid.svelte';
  import FaceSteps from './FaceSteps.svelte';
  import Guide from './Guide.svelte';
  import Net from './Net.svelte';
  import { painting } from './painting';
  import Overview from './Overview.svelte';
  import Palette from './Palette.svelte';
  import Preview from './Preview.svelte';
  import Result from './Result.svelte';
  import Toolbar from './Toolbar.svelte';

  const { editor, links }: { editor: Editor; links: Links } = $props();

  const phone = new MediaQuery('(max-width: 620px), (max-height: 520px)');
  const draft = $derived(editor.draft);
  let answer: HTMLElement | undefined = $state();

  async function solve(): Promise<void> {
    await editor.solve();
    if (draft.blanks === 0) answer?.scrollIntoView({ block: phone.current ? 'start' : 'nearest' });
  }
</script>

{#snippet size()}
  <SizeChoice value={draft.size} onchange={(size) => editor.setSize(size)} />
{/snippet}

<main class={{ phone: phone.current }}>
  <section class="card entry" aria-label="Your cube">
    {#if phone.current}
      <div class="guide"><Guide {editor} compact /></div>
      <div class="one-face">
        <div {@attach painting(editor)}><FaceGrid {editor} face={draft.face} /></div>
        <div class="beside">
          {@render size()}
          <Overview {editor} />
          <FaceSteps {editor} iconOnly />
        </div>
      </div>
      <Palette {editor} />
      <div class="row spread">
        <Toolbar {editor} iconOnly />
        <Button label="Solve" look="primary" onclick={solve} />
      </div>
    {:else}
      <div class="row spread">
        {@render size()}
        <Toolbar {editor} iconOnly={false} />
        <Button label="Solve" look="primary" onclick={solve} />
      </div>
      <div class="whole-net">
        <Net {editor}>{#snippet corner()}<Preview {editor} />{/snippet}</Net>
      </div>
      <Palette {editor} />
    {/if}
  </section>

  <div class="stack" bind:this={answer}>
    {#if !phone.current && !editor.solver.solution}
      <section class="card stack" aria-label="How to hold the cube">
        <Guide {editor} />
        <FaceSteps {editor} />
      </section>
    {/if}
    <Result {editor} {links} />
    {#each Object.entries(editor.solvers) as [size, solver] (size)}
      {#if size !== draft.size && solver.effort === 'prove'}
        <section class="card row spread" aria-label="The proof for the {size}">
          <p>The proof for your {size} is going on.</p>
          <Button label="Stop proving" onclick={() => editor.stop(solver)} />
        </section>
      {/if}
    {/each}
    <section class="card stack" aria-label="The cube as text">
      {#if draft.scramble}
        <p class="muted">
          From solved, with {nameOf('white')} on top and {nameOf('green')} in front:
          <span class="notation">{draft.scramble}</span>
        </p>
      {/if}
      <TextEntry
        bind:text={() => editor.text, (text) => (editor.text = text)}
        label="A scramble or stickers, as text"
        placeholder="Or type a scramble or stickers"
        action="Load"
        onsubmit={() => editor.loadText()}
      />
    </section>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }

  .entry {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }

  .spread {
    gap: 4px;
  }

  .whole-net {
    --face: min((100cqw - 30px) / 4, max(110px, (100vh - 336px) / 3));
  }

  .phone,
  .phone .entry {
    gap: 12px;
  }

  .guide {
    margin-bottom: -8px;
  }

  .one-face {
    --face: min(100cqw - 112px, 300px);
    display: flex;
    justify-content: center;
    gap: 10px;
  }

  .beside {
    display: grid;
    align-content: space-between;
    width: 102px;
  }

  @media (min-width: 960px) and (min-height: 521px) {
    main {
      grid-template-columns: minmax(0, 1fr) clamp(340px, 33%, 440px);
    }

    .entry {
      position: sticky;
      top: 16px;
    }
  }

  /* A phone held sideways: the face on the left, and all that goes with it on the right. */
  @media (max-height: 520px) and (min-width: 621px) {
    .entry {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
    }

    .one-face {
      --face: clamp(170px, min(100vh - 84px, 100cqw - 444px), 300px);
      grid-area: 1 / 1 / span 3;
    }
  }
</style>
