<script lang="ts">
  import NetPicture from '../../cube2d/NetPicture.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { t } from '../../words';
  import type { Cubes } from './cubes.svelte';

  const {
    cubes,
    scan,
    openInSolve,
    onclose,
  }: { cubes: Cubes; scan: () => void; openInSolve: () => void; onclose: () => void } = $props();

  const { route } = $derived(cubes.position);
</script>

<Dialog
  title={route?.lesson ? t('learn-slip-title') : t('play-slip-title', { step: route?.done ?? 0 })}
  {onclose}
>
  <NetPicture
    --net-height="48dvh"
    layout={cubes.layout}
    colours={cubes.position.cube.colours}
    named
    label={t('play-slip-picture')}
  />
  <p>
    {t('play-slip-advice')}
  </p>
  <div class="row">
    <Button label={t('play-scan-afresh')} icon="camera" look="primary" onclick={scan} />
    <Button label={t('play-re-enter')} onclick={openInSolve} />
    <Button label={t('play-matches')} onclick={onclose} />
  </div>
</Dialog>
