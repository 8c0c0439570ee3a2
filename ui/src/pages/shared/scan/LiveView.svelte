<!-- The camera's picture, with the faces that are found in it. The camera is on only while this is seen. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { t } from '../../../words';
  import { pixelsOf } from './pixels';
  import type { Scanner } from './scanner.svelte';

  const { scanner }: { scanner: Scanner } = $props();

  const FRAME_SIDE = 640;
  /** Faster would only warm the phone, and would take a cube for steady while it turns. */
  const FRAME_MS = 70;

  const { camera } = $derived(scanner);
  let visibility = $state(document.visibilityState);
  let frame = $state.raw({ width: 4, height: 3 });
  const isKnown = $derived(['taken', 'nothingNew'].includes(scanner.last?.outcome.kind ?? ''));

  $effect(() => {
    if (visibility !== 'visible') return;
    untrack(() => camera.start());
    return () => camera.stop();
  });

  function play(video: HTMLVideoElement): () => void {
    let isPlaying = Boolean((video.srcObject = camera.stream));
    const watch = async (): Promise<void> => {
      while (isPlaying) {
        const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        if (video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0) {
          const { width, height, rgba } = await pixelsOf(
            video,
            { width: video.videoWidth, height: video.videoHeight },
            FRAME_SIDE,
          );
          frame = { width, height };
          if (isPlaying) await scanner.addFrame({ width, rgba });
        }
        await pause;
      }
    };
    untrack(watch);
    return () => (isPlaying = false);
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div class={{ mirrored: camera.isMirrored }} role="img" aria-label={t('scan-video')}>
  <video autoplay muted playsinline {@attach play}></video>
  <svg viewBox="0 0 {frame.width} {frame.height}" class={{ known: isKnown }}>
    {#each (camera.stream && scanner.last?.outlines) || [] as outline, at (at)}
      <polygon points={outline.join(' ')} />
    {/each}
  </svg>
</div>

<style>
  div,
  video,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .mirrored {
    scale: -1 1;
  }

  polygon {
    fill: none;
    stroke: #fff;
    stroke-width: 4px;
    stroke-linejoin: round;
    stroke-dasharray: 10 8;
    vector-effect: non-scaling-stroke;
  }

  .known polygon {
    fill: #4ade8033;
    stroke: #4ade80;
    stroke-dasharray: none;
  }
</style>
