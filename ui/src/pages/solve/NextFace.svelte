<!-- The primary button while a cube is entered face by face. It waits until the face is full. -->
<script lang="ts">
  import type { FaceLayout } from '../../backend';
  import Button from '../../widgets/Button.svelte';
  import { faceName, nameOf, t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page }: { page: Solve } = $props();

  const { draft } = $derived(page);
  const hasBlank = ({ stickers }: FaceLayout): boolean => stickers.some((at) => !draft.colours[at]);
  const unfinished = $derived(
    draft.layout.faces.filter((face) => face !== draft.face && hasBlank(face)),
  );
  const place = (face: FaceLayout): number => draft.layout.faces.indexOf(face);
  const next = $derived(
    unfinished.find((face) => place(face) > place(draft.face)) ?? unfinished[0],
  );
  const label = $derived.by(() => {
    const centre = draft.colours[next?.centre ?? -1];
    if (!next) return t('solve-solve');
    return centre
      ? t('solve-next-colour', { colour: nameOf(centre) })
      : t('solve-next-named', { face: faceName(next) });
  });
</script>

<Button
  {label}
  look="primary"
  large
  disabled={hasBlank(draft.face)}
  onclick={() => (next ? page.entering.showFace(next) : page.entering.solve())}
/>
