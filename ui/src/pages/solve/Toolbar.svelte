<script lang="ts">
  import Button from '../../widgets/Button.svelte';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import { t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page, iconOnly }: { page: Solve; iconOnly: boolean } = $props();
</script>

<div class={['tools', { spread: iconOnly }]}>
  <Button
    label={t('scan-start')}
    icon="camera"
    {iconOnly}
    look={page.draft.isUntouched && !iconOnly ? 'primary' : 'plain'}
    onclick={() => page.loading.scan()}
  />
  <UndoRedo {page} history={page.draft.history} />
  <Button label={t('solve-clear')} icon="clear" {iconOnly} onclick={() => page.entering.clear()} />
  <Button
    label={t('solve-random')}
    icon="random"
    {iconOnly}
    onclick={() => page.loading.randomise()}
  />
  <Button label={t('control-paste')} icon="paste" {iconOnly} onclick={() => page.paste()} />
</div>

<style>
  .tools {
    display: flex;
    gap: clamp(2px, 0.6vw, 8px);
  }

  .spread > :global(*) {
    flex: 1;
  }
</style>
