<script lang="ts">
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import NetPicture from '../../../cube2d/NetPicture.svelte';
  import { t } from '../../../words';
  import type { Cubes } from './cubes.svelte';

  const { cubes }: { cubes: Cubes } = $props();

  const colours = $derived(cubes.position.cube.colours);
  const motion = $derived(cubes.next?.motion ?? null);
</script>

<div class="flat">
  <div class="net">
    <NetPicture
      layout={cubes.layout}
      {colours}
      marked={cubes.marks?.stickers ?? motion?.stickers ?? []}
      named
      label={t('picture-net')}
    />
    <div class="picture"><CubePicture {colours} {motion} /></div>
  </div>
  <p class="muted" data-testid="no-webgl">
    {t('play-no-webgl')}
  </p>
</div>

<style>
  .flat {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
    height: 100%;
    padding: 40px var(--space-2) var(--space-1);
    background: var(--card);
  }

  .net {
    position: relative;
    width: min(100cqw - 24px, (100cqh - 92px) * 1.125);
  }

  .picture {
    position: absolute;
    inset: 0 10% auto auto;
    width: 29%;
  }

  p {
    padding-inline: 48px;
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: center;
  }
</style>
