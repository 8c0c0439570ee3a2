<script lang="ts">
  import type { MessageKey } from '../../../backend';
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { say, t } from '../../../words';
  import LiveView from './LiveView.svelte';
  import MirroredCheck from './MirroredCheck.svelte';
  import { photosIn, type Scanner } from './scanner.svelte';
  import SmallCube from './SmallCube.svelte';

  const { scanner, ontap }: { scanner: Scanner; ontap: () => void } = $props();

  const { camera, last } = $derived(scanner);
  const isLive = $derived(scanner.wantsCamera && !camera.fault);
  let picker: HTMLInputElement | undefined = $state();

  const advice: MessageKey = $derived.by(() => {
    if (scanner.reading) return 'scan-reading';
    if (isLive && !camera.stream) return 'scan-starting';
    if (isLive && last?.outcome.kind === 'tooLarge') return 'scan-not-larger';
    if (scanner.request?.again) return 'scan-again-how';
    if (!isLive) return last?.guide ? 'scan-add-photos' : 'scan-photos-how';
    if (last?.guide) return 'scan-turn';
    return last?.outcome.kind === 'unsteady' ? 'scan-hold-still' : 'scan-show-first';
  });

  function useCamera(): void {
    [camera.fault, scanner.wantsCamera, scanner.trouble] = [null, true, null];
  }

  function takeChosen({ currentTarget }: Event & { currentTarget: HTMLInputElement }): void {
    scanner.addPhotos(photosIn(currentTarget.files));
    // Otherwise the same file could not be chosen twice.
    currentTarget.value = '';
  }

  $effect(() => scanner.followPastes());
  // The next scan asks for the camera anew.
  $effect(() => () => (camera.fault = null));
</script>

<Dialog title={t('scan-title')} onclose={() => scanner.close()}>
  {#if last?.outcome.kind === 'mirrored'}
    <MirroredCheck {scanner} outcome={last.outcome} />
  {:else}
    <div class={['scan', { live: isLive }]}>
      {#if isLive}
        <div class="view"><LiveView {scanner} /></div>
      {:else if scanner.wantsCamera && camera.fault}
        <p class="trouble" role="alert" data-testid="camera-fault">{t(camera.fault)}</p>
      {/if}
      <div class="guide">
        <div class={['cube', { mirrored: isLive && camera.isMirrored }]}>
          <SmallCube {scanner} />
        </div>
        <div role="status" data-testid="scan-status">
          {#if last?.guide}<h3>{say(last.guide.missing)}</h3>{/if}
          <p>{t(advice)}</p>
        </div>
      </div>
      {#if scanner.trouble}
        <p class="trouble" role="alert" data-testid="scan-trouble">{say(scanner.trouble)}</p>
      {/if}
      <div class="controls">
        {#if isLive}
          <Button
            label={t('scan-photos')}
            caption={t('scan-photos-caption')}
            icon="photo"
            iconOnly
            onclick={() => picker?.click()}
          />
          {#if camera.torch !== null}
            <Button
              label={t('scan-torch')}
              icon="torch"
              iconOnly
              aria-pressed={camera.torch}
              onclick={() => camera.toggleTorch()}
            />
          {/if}
          {#if camera.other}
            <Button
              label={t('scan-other-camera')}
              caption={t('scan-other-camera-caption')}
              icon="exchange"
              iconOnly
              onclick={() => camera.useOther()}
            />
          {/if}
        {:else}
          <Button
            label={t('scan-photos')}
            icon="photo"
            look="primary"
            onclick={() => picker?.click()}
          />
          <Button label={t('control-paste')} icon="paste" onclick={() => scanner.paste()} />
          <Button label={t('scan-use-camera')} icon="camera" onclick={useCamera} />
        {/if}
        {#if last?.guide}
          <Button
            label={t('scan-afresh')}
            icon="reset"
            iconOnly={isLive}
            onclick={() => scanner.startAgain()}
          />
        {/if}
        <Button
          label={t('scan-tap-instead')}
          icon="net"
          iconOnly={isLive}
          onclick={() => (scanner.close(), ontap())}
        />
      </div>
    </div>
  {/if}
  <input type="file" accept="image/*" multiple hidden bind:this={picker} onchange={takeChosen} />
</Dialog>

<style>
  .scan {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .view {
    position: relative;
    height: clamp(140px, min(100dvh - 300px, 115vw), 520px);
    overflow: hidden;
    border-radius: var(--radius-control);
    background: #000;
  }

  .guide {
    display: grid;
    grid-template-columns: 96px 1fr;
    align-items: center;
    gap: var(--space-1);
    line-height: 1.25;
  }

  .cube {
    position: relative;
    height: 96px;
  }

  .mirrored {
    scale: -1 1;
  }

  h3 {
    margin: 0 0 2px;
    font-size: var(--text-m);
  }

  .trouble {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .controls > :global(button) {
    flex: 1 0 auto;
  }

  /* A phone held sideways: the picture on the left, and all else beside it. */
  @media (max-height: 520px) and (min-width: 500px) {
    .live {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-items: center;
    }

    .view {
      grid-row: 1 / span 3;
      height: calc(100dvh - 130px);
    }
  }
</style>
