<!-- Shows where the faces are once the camera has moved, and brings the usual view back. -->
<script lang="ts">
  import { t } from '../words';
  import type { Camera } from './camera';
  import type { Scene } from './scene';
  import { unit } from '../cube2d/space';

  const { scene }: { scene: Scene } = $props();

  interface Needle {
    letter: string;
    x: number;
    y: number;
    /** From 1 for a face that looks at the camera, to -1 for one that looks away. */
    facing: number;
  }

  const LENGTH = 24;

  function needlesOf({ lens }: Camera): Needle[] {
    const needle = (letter: string, axis: number): Needle => {
      const { x, y, z } = unit(axis).transformDirection(lens.matrixWorldInverse);
      return { letter, x: x * LENGTH, y: -y * LENGTH, facing: z };
    };
    return ['R', 'U', 'F'].map(needle).sort((one, other) => one.facing - other.facing);
  }

  let needles = $derived(needlesOf(scene.camera));
  let hasMoved = $state(false);
  let viewKey = '';

  $effect(() =>
    scene.add({
      present() {
        hasMoved = !scene.camera.isHome;
        const key = JSON.stringify(scene.camera.view);
        if (key !== viewKey) [needles, viewKey] = [needlesOf(scene.camera), key];
      },
    }),
  );
</script>

<div hidden={!hasMoved}>
  <svg viewBox="-38 -38 76 76" aria-hidden="true">
    {#each needles as { letter, x, y, facing } (letter)}
      <g class={{ away: facing < -0.01, front: letter === 'F' }} data-needle={letter}>
        <line x2={x} y2={y} />
        <circle cx={x} cy={y} r="10" />
        <text {x} y={y + 4.4}>{letter}</text>
      </g>
    {/each}
  </svg>
  <button
    type="button"
    aria-label={t('picture-usual-view')}
    title={t('picture-usual-view')}
    onclick={() => scene.send({ kind: 'home' })}
  ></button>
</div>

<style>
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: 50%;
  }

  div {
    position: relative;
    width: var(--compass, 84px);
    border-radius: 50%;
    background: var(--glass);
  }

  svg {
    display: block;
  }

  g {
    color: var(--text);
  }

  .front {
    color: var(--accent);
  }

  line,
  circle {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  text {
    fill: var(--card);
    font-size: 12.5px;
    font-weight: 700;
    text-anchor: middle;
  }

  .away circle {
    fill: var(--card);
    stroke-dasharray: 3 2;
  }

  .away text {
    fill: currentColor;
  }
</style>
