<script lang="ts">
  import Button from '../components/Button.svelte';
  import { nameOf } from '../components/colours.svelte';
  import { capitalised } from '../components/format';
  import type { Editor } from './editor.svelte';
  import FaceGrid from './FaceGrid.svelte';

  const { editor }: { editor: Editor } = $props();

  const draft = $derived(editor.draft);
  const faces = $derived(
    draft.layout.faces.filter(({ stickers }) => stickers.some((at) => draft.isInferred(at))),
  );
  const names = $derived(new Intl.ListFormat('en-GB').format(faces.map(({ name }) => name)));

  function correct(): void {
    editor.select(faces[0]?.stickers[0] ?? 0);
    scrollTo(0, 0);
  }
</script>

<div role="status" data-testid="confirmation">
  <h2>Check the {names}</h2>
  <p class="muted">We filled in the ringed stickers. Does your cube look like this?</p>
</div>
{#each faces as face (face.letter)}
  {const colours = $derived(face.stickers.map((at) => nameOf(draft.colours[at])).join(', '))}
  <div class="shown">
    <span role="img" aria-label="The {face.name}, row by row: {colours}">
      <FaceGrid {editor} {face} small />
    </span>
    <p><b>{capitalised(face.name)}.</b> {face.instruction}</p>
  </div>
{/each}
<div class="row">
  <Button label="Yes, solve it" look="primary" onclick={() => editor.confirm()} />
  <Button label="No, I’ll tap in what I see" onclick={correct} />
</div>

<style>
  .shown {
    --face: 84px;
    display: grid;
    grid-template-columns: var(--face) 1fr;
    align-items: center;
    gap: 14px;
    font-size: 0.9rem;
  }

  .shown :global(.current) {
    box-shadow: none;
  }

  b {
    font-weight: 600;
  }
</style>
