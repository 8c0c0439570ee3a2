<script lang="ts">
  import type { Snippet } from 'svelte';

  import { gridAreaOf } from '../../cube2d/net';
  import { faceName } from '../../words';
  import FaceGrid from './FaceGrid.svelte';
  import { painting } from './painting';
  import type { Solve } from './solve.svelte';

  interface Props {
    page: Solve;
    /** What goes in the free corners on the right. */
    above: Snippet;
    below: Snippet;
  }

  const { page, above, below }: Props = $props();
</script>

<div class="net" {@attach painting(page)}>
  {#each page.draft.layout.faces as face (face.letter)}
    <div class="place" style:grid-area={gridAreaOf(page.draft.layout, face)}>
      <span class={['name', { current: face === page.draft.face }]}>{faceName(face)}</span>
      <FaceGrid {page} {face} />
    </div>
  {/each}
  <div class="corner above">{@render above()}</div>
  <div class="corner">{@render below()}</div>
</div>

<style>
  .net {
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: var(--space-1) var(--space-2);
  }

  .place {
    display: grid;
  }

  .corner {
    display: grid;
    grid-area: 3 / 3 / 4 / 5;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: var(--space-2);
    height: 0;
    min-height: 100%;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    overflow-y: auto;
  }

  .above {
    grid-row: 1;
  }

  .name {
    height: 20px;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
    -webkit-user-select: none;
    user-select: none;
  }

  .current {
    color: var(--accent);
  }
</style>
