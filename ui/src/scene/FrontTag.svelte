<script lang="ts">
  import { Vector3 } from 'three';

  import { t } from '../words';
  import type { Scene } from './scene';
  import { REACH } from '../cube2d/space';

  /** Unless it is always wanted, the tag appears only once the camera has moved. */
  const { scene, always }: { scene: Scene; always: boolean } = $props();

  let place = $state('');
  let hasMoved = $state(false);

  function rimOfFront(edge: number): Vector3 {
    const facets = scene.turning.layout?.solid.facets ?? [];
    const [front] = [...facets].sort((one, other) => other.middle[2] - one.middle[2]);
    const reach = Math.max(...(front?.outline.map(([, down]) => -edge * down) ?? [])) + 0.1;
    return new Vector3(...(front?.middle ?? [])).addScaledVector(
      new Vector3(...(front?.down ?? [])),
      -edge * reach,
    );
  }

  function present(): void {
    const { camera } = scene;
    const eye = camera.lens.position;
    // It hangs from the front's lower edge, or stands on the upper one when the bottom is in view.
    const edge = eye.y < -REACH ? 1 : -1;
    const { x, y } = camera.project(rimOfFront(edge));
    const shift = `calc(${x.toFixed()}px - 50%) calc(${y.toFixed()}px - ${50 + edge * 70}%)`;
    place = eye.z > 2 * REACH && camera.size.x > 0 ? shift : '';
    hasMoved = !camera.isHome;
  }

  $effect(() => scene.add({ present }));
</script>

{#if place && (always || hasMoved)}
  <span style:translate={place} aria-hidden="true" data-testid="front">{t('picture-front')}</span>
{/if}

<style>
  span {
    position: absolute;
    inset: 0 auto auto 0;
    padding: 1px var(--space-2);
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 600;
    pointer-events: none;
  }
</style>
