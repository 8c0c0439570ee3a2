<script lang="ts">
  import type { Snippet } from 'svelte';

  import { gridAreaOf } from '../../cube2d/net';
  import { faceName } from '../../words';
  import FaceGrid from './FaceGrid.svelte';
  import { painting } from './painting';
  import type { Solve } from './solve.svelte';

  interface Props {
    page: Solve;
    /** What goes in the free corner at the top right. */
    corner: Snippet;
  }

  const { page, corner }: Props = $props();
</script>

<div class="net" {@attach painting(page)}>
  {#each page.draft.layout.faces as face (face.letter)}
    <div class="place" style:grid-area={gridAreaOf(page.draft.layout, face)}>
      <span class={['name', { current: face === page.draft.face }]}>{faceName(face)}</span>
      <FaceGrid {page} {face} />
    </div>
  {/each}
  <div class="corner">{@render corner()}</div>
</div>

<style>
  .net {
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: 4px 10px;
  }

  .place {
    display: grid;
  }

  .corner {
    position: relative;
    grid-area: 1 / 3 / 2 / 5;
  }

  .name {
    height: 20px;
    color: var(--muted);
    font-size: 0.75rem;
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
