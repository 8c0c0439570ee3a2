<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';

  interface Props {
    /** Without it, there is no Share. */
    onshare?: () => void;
    canShare?: boolean;
    onsettings: () => void;
  }

  const { onshare, canShare = true, onsettings }: Props = $props();
</script>

{#if onshare}
  <Button
    label={t('share-title')}
    icon="share"
    iconOnly
    look="quiet"
    disabled={!canShare}
    onclick={onshare}
  />
{/if}
<Button label={t('settings-title')} icon="settings" iconOnly look="quiet" onclick={onsettings} />
