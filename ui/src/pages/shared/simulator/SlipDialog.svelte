<script lang="ts">
  import NetPicture from '../../../cube2d/NetPicture.svelte';
  import { puzzles } from '../../../state/puzzles';
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { t } from '../../../words';
  import type { Cubes } from './cubes.svelte';

  const {
    cubes,
    scan,
    reEnter,
    onclose,
  }: { cubes: Cubes; scan: () => void; reEnter: () => void; onclose: () => void } = $props();

  const { route } = $derived(cubes.position);
  const canScan = $derived(puzzles.can(cubes.layout.puzzle, 'scan'));
</script>

<Dialog
  title={route?.lesson ? t('learn-slip-title') : t('play-slip-title', { step: route?.done ?? 0 })}
  {onclose}
>
  <NetPicture
    --net-height="min(48dvh, max(150px, 100dvh - 400px))"
    layout={cubes.layout}
    colours={cubes.position.cube.colours}
    named
    label={t('play-slip-picture')}
  />
  <p>
    {t('play-slip-advice')}
  </p>
  <div class="row choices">
    {#if canScan}<Button label={t('scan-mine')} icon="camera" look="primary" onclick={scan} />{/if}
    <Button label={t('play-re-enter')} look={canScan ? 'plain' : 'primary'} onclick={reEnter} />
    <Button look="quiet" label={t('play-matches')} onclick={onclose} />
  </div>
</Dialog>

<style>
  .choices > :global(*) {
    flex: auto;
  }
</style>
