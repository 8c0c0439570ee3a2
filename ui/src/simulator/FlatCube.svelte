<script lang="ts">
  import CubePicture from '../components/CubePicture.svelte';
  import NetPicture from '../components/NetPicture.svelte';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();

  const colours = $derived(table.position.cube.colours);
  const motion = $derived(table.next?.motion ?? null);
</script>

<div class="flat">
  <div class="net">
    <NetPicture
      layout={table.layout}
      {colours}
      marked={motion?.stickers ?? []}
      named
      label="The cube, unfolded"
    />
    <div class="picture"><CubePicture {colours} {motion} /></div>
  </div>
  <p class="muted" data-testid="no-webgl">
    This device has no WebGL for 3D, so the cube is shown unfolded.
  </p>
</div>

<style>
  .flat {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    height: 100%;
    padding: 40px 8px 4px;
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
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
