<script lang="ts">
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import NetPicture from '../components/NetPicture.svelte';
  import type { Table } from './table.svelte';

  const {
    table,
    openInSolve,
    onclose,
  }: { table: Table; openInSolve: () => void; onclose: () => void } = $props();

  const done = $derived(table.position.route?.done ?? 0);
</script>

<Dialog title="Your cube {done === 0 ? 'at the start' : `after step ${done}`}" {onclose}>
  <NetPicture
    --net-height="48dvh"
    layout={table.layout}
    colours={table.position.cube.colours}
    named
    label="How the cube should look, unfolded"
  />
  <p>
    It should look like this. If it doesn’t, re-enter it: you start from this picture, change the
    stickers that differ, and get a new solution.
  </p>
  <div class="row">
    <Button label="Re-enter my cube" look="primary" onclick={openInSolve} />
    <Button label="It matches" onclick={onclose} />
  </div>
</Dialog>
