<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page, iconOnly = false }: { page: Solve; iconOnly?: boolean } = $props();

  const draft = $derived(page.draft);
  const index = $derived(draft.layout.faces.indexOf(draft.face));
  const previous = $derived(draft.layout.faces[index - 1]);
  const next = $derived(draft.layout.faces[index + 1]);
  const isDone = $derived(draft.face.stickers.every((sticker) => draft.colours[sticker]));

  function show(face: FaceLayout | undefined): void {
    if (face)
      void (iconOnly ? page.entering.showFace(face) : page.entering.select(face.stickers[0] ?? 0));
  }
</script>

<div class="steps">
  <Button
    label={t('solve-previous-face')}
    icon="previous"
    {iconOnly}
    disabled={!previous}
    onclick={() => show(previous)}
  />
  <Button
    label={t('solve-next-face')}
    icon="next"
    {iconOnly}
    look={isDone && next && draft.blanks > 0 && !iconOnly ? 'primary' : 'plain'}
    disabled={!next}
    onclick={() => show(next)}
  />
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
</style>
