<script lang="ts">
  import { COLOURS, initialOf } from '../components/colours.svelte';
  import { counted } from '../components/format';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
</script>

<h2>{counted(draft.blanks, 'sticker')} to go</h2>
<ol>
  <li>Hold your cube as the guide says, and look at the side that faces you.</li>
  <li>
    Pick a colour, then tap or drag over the stickers that have it. Or type
    <b>{COLOURS.map(initialOf).join(' ')}</b>, row by row.
  </li>
  <li>Go on to the next face. The solution appears with the last sticker.</li>
</ol>
<p class="muted">
  {#if draft.size === '3x3'}
    Are your centres different? Hold the cube any way you like, and tap a centre to match: the
    others follow. Other colours are in the settings.
  {:else}
    Any side can be the front. Just remember which one you chose.
  {/if}
</p>

<style>
  ol {
    display: grid;
    gap: 6px;
    padding-left: 1.3em;
  }

  b {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
