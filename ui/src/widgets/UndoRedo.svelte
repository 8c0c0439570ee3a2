<script lang="ts">
  import { t } from '../words';
  import Button from './Button.svelte';

  interface Props {
    page: { undo(): void; redo(): void };
    history: { canUndo: boolean; canRedo: boolean };
  }

  const { page, history }: Props = $props();
</script>

<Button
  label={t('control-undo')}
  icon="undo"
  iconOnly
  disabled={!history.canUndo}
  onclick={() => page.undo()}
/>
<Button
  label={t('control-redo')}
  icon="redo"
  iconOnly
  disabled={!history.canRedo}
  onclick={() => page.redo()}
/>
