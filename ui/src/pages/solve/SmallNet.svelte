<!-- The net with its marks, only to look at. Its faces are as wide as `--face`. -->
<script lang="ts">
  import { gridAreaOf } from '../../cube2d/net';
  import FaceGrid from './FaceGrid.svelte';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();
</script>

<span class="net">
  {#each page.draft.layout.faces as face (face.letter)}
    <span style:grid-area={gridAreaOf(page.draft.layout, face)}>
      <FaceGrid {page} {face} small />
    </span>
  {/each}
</span>

<style>
  .net {
    display: grid;
    grid-template-columns: repeat(4, var(--face));
    justify-content: center;
    gap: 2px;
  }
</style>
