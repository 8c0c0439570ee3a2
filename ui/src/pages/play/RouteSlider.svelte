<!-- The place in a solution. A finger has to drag it, since a tap that misses Next lands here. -->
<script lang="ts">
  import { giveKeysToPage } from '../../widgets/keys';
  import { t } from '../../words';
  import type { Playback } from './playback.svelte';
  import type { Route } from './position';

  interface Props {
    playback: Playback;
    route: Route;
    /** The place, in words. */
    progress: string;
  }

  const { playback, route, progress }: Props = $props();

  /** A finger that moves no further than this, in pixels, is tapping. */
  const TAP_SLOP = 12;

  let press: { x: number; isTap: boolean; hasMoved: boolean } | null = null;

  function begin({ clientX, pointerType }: PointerEvent): void {
    press = { x: clientX, isTap: pointerType !== 'mouse', hasMoved: false };
  }

  function drag({ clientX }: PointerEvent): void {
    if (press && Math.abs(clientX - press.x) > TAP_SLOP) press.isTap = false;
  }

  /** A tap's input comes after the finger has lifted, so its press lasts until the click. */
  function lift(): void {
    if (!press?.isTap) press = null;
    giveKeysToPage();
  }

  function seek({ currentTarget: slider }: { currentTarget: HTMLInputElement }): void {
    if (press?.isTap) return void (slider.valueAsNumber = route.done);
    playback.seek(slider.valueAsNumber, press?.hasMoved);
    if (press) press.hasMoved = true;
  }

  function forget(): void {
    press = null;
    giveKeysToPage();
  }
</script>

<input
  type="range"
  max={route.steps.length}
  value={route.done}
  aria-label={t('play-steps-done')}
  aria-valuetext={progress}
  oninput={seek}
  onpointerdown={begin}
  onpointermove={drag}
  onpointerup={lift}
  onpointercancel={forget}
  onclick={forget}
  onkeydown={() => (press = null)}
/>

<style>
  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--accent);
  }
</style>
