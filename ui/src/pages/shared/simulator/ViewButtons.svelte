<!-- For a dialog, which each of them closes. -->
<script lang="ts">
  import { settings } from '../../../state/settings.svelte';
  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import type { Simulator } from './simulator.svelte';

  const { simulator, onclose }: { simulator: Simulator; onclose: () => void } = $props();
</script>

{#if !simulator.screen.isUnavailable}
  <Button
    label={t('play-from-behind')}
    icon="eye"
    aria-pressed={settings.showsHiddenFaces}
    onclick={() => (simulator.toggleHiddenFaces(), onclose())}
  />
{/if}
<Button
  label={t('play-help')}
  icon="help"
  onclick={() => (onclose(), (simulator.dialog = 'help'))}
/>
