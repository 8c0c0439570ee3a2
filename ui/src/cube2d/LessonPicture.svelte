<script lang="ts">
  import type { Picture } from '../backend';
  import CaseDiagram from './CaseDiagram.svelte';
  import CubePicture from './CubePicture.svelte';

  const { picture }: { picture: Picture } = $props();

  const { colours, view, arrows } = $derived(picture);
</script>

{#if view === 'lastLayer'}
  <CaseDiagram {colours} {arrows} />
{:else}
  <CubePicture {colours} fromBelow={view === 'below'} />
{/if}
