<script lang="ts">
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
</script>

<CubePicture
  colours={draft.face.view.map((sticker) => draft.colours[sticker] ?? null)}
  motion={draft.face.rotations.at(-1)?.motion ?? null}
/>
