<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  const draft = $derived(page.draft);
  const index = $derived(draft.layout.faces.indexOf(draft.face));
  const previous = $derived(draft.layout.faces[index - 1]);
  const next = $derived(draft.layout.faces[index + 1]);
  const isDone = $derived(draft.face.stickers.every((sticker) => draft.colours[sticker]));

  function show(face: FaceLayout | undefined): void {
    if (face) page.entering.select(face.stickers[0] ?? 0);
  }
</script>

<div class="steps">
  <Button
    label={t('solve-previous-face')}
    icon="previous"
    disabled={!previous}
    onclick={() => show(previous)}
  />
  <Button
    label={t('solve-next-face')}
    icon="next"
    look={isDone && next ? 'primary' : 'plain'}
    disabled={!next}
    onclick={() => show(next)}
  />
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
  }
</style>
