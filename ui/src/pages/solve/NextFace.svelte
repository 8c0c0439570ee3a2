<!-- A phone's one primary button while a cube is being entered. -->
<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { faceName, nameOf, t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page, onsolve }: { page: Solve; onsolve: () => void } = $props();

  const { draft } = $derived(page);
  const hasBlank = ({ stickers }: FaceLayout): boolean => stickers.some((at) => !draft.colours[at]);
  const unfinished = $derived(draft.layout.faces.filter(hasBlank));
  const place = (face: FaceLayout): number => draft.layout.faces.indexOf(face);
  const next = $derived(
    unfinished.find((face) => place(face) > place(draft.face)) ?? unfinished[0],
  );
  const centre = $derived(draft.colours[next?.centre ?? -1]);
</script>

{#if draft.isUntouched}
  <div class="first">
    <Button
      label={t('scan-title')}
      icon="camera"
      look="primary"
      onclick={() => page.loading.scan()}
    />
    <p class="muted">{t('scan-or-tap')}</p>
  </div>
{:else if hasBlank(draft.face)}
  <p class="muted">{t('solve-tap-colours')}</p>
{:else if next}
  <Button
    label={centre
      ? t('solve-next-colour', { colour: nameOf(centre) })
      : t('solve-next-named', { face: faceName(next) })}
    look="primary"
    onclick={() => page.entering.showFace(next)}
  />
{:else}
  <Button label={t('solve-solve')} look="primary" onclick={onsolve} />
{/if}

<style>
  .first {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px;
  }

  .first p {
    font-size: min(0.8rem, 14px);
  }

  p {
    display: grid;
    place-content: center;
    min-height: var(--target);
    line-height: 1.15;
    text-align: center;
  }
</style>
