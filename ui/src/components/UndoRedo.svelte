<script lang="ts">
  import Button from './Button.svelte';
  import type { Page } from './page';

  const { page, history }: { page: Page; history: { canUndo: boolean; canRedo: boolean } } =
    $props();
</script>

<Button label="Undo" icon="undo" iconOnly disabled={!history.canUndo} onclick={() => page.undo()} />
<Button label="Redo" icon="redo" iconOnly disabled={!history.canRedo} onclick={() => page.redo()} />
