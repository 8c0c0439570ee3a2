<script lang="ts">
  import Button from '../components/Button.svelte';
  import SizeChoice from '../components/SizeChoice.svelte';
  import TextEntry from '../components/TextEntry.svelte';
  import UndoRedo from '../components/UndoRedo.svelte';
  import MovePad from './MovePad.svelte';
  import type { Simulator } from './simulator.svelte';

  const { simulator, openInSolve }: { simulator: Simulator; openInSolve: () => void } = $props();

  const { table, scene, cube } = $derived(simulator);
</script>

<div class="stack">
  {#if table.hint}
    {const { words, notation } = $derived(table.hint)}
    <div class="hint">
      <p role="status" data-testid="hint">{words} <b>({notation})</b></p>
      <Button
        label="Do it"
        look="primary"
        onclick={(event) => simulator.takeHint(event.timeStamp)}
      />
      <Button
        label="Hide the hint"
        icon="close"
        iconOnly
        look="quiet"
        onclick={() => simulator.stopGuiding()}
      />
    </div>
  {:else}
    <div class="fill">
      <Button
        label="Scramble"
        look={cube.solved ? 'primary' : 'plain'}
        onclick={() => simulator.scramble()}
      />
      <Button label="Hint" disabled={cube.solved} onclick={() => simulator.hint()} />
      <Button
        label="Solve from here"
        look={cube.solved ? 'plain' : 'primary'}
        disabled={cube.solved}
        onclick={() => simulator.solve()}
      />
    </div>
  {/if}
  <div class="tools">
    <SizeChoice value={cube.size} onchange={(size) => simulator.setSize(size)} />
    <UndoRedo page={simulator} history={table.history} />
    <Button label="Reset" icon="reset" iconOnly onclick={() => simulator.reset()} />
    <Button
      label="Patterns"
      icon="patterns"
      iconOnly
      onclick={() => (simulator.dialog = 'patterns')}
    />
  </div>
  <MovePad {scene} layout={table.layout} />
  <TextEntry
    bind:text={() => simulator.text, (text) => (simulator.text = text)}
    label="An algorithm"
    placeholder="Type or paste an algorithm"
    action="Apply"
    onsubmit={(event) => simulator.applyText(event.timeStamp)}
  />
  <div class="fill">
    <Button label="Open in Solve" icon="net" onclick={openInSolve} />
    <Button label="Copy moves" icon="copy" onclick={() => simulator.copyMoves()} />
  </div>
  {#if table.position.setUp}
    <p class="muted">
      Set up with <span class="notation" data-testid="set-up">{table.position.setUp}</span>
    </p>
  {/if}
</div>

<style>
  .stack {
    gap: calc(var(--gap) - 2px);
  }

  .fill,
  .tools,
  .hint {
    display: flex;
    gap: 6px;
  }

  .fill > :global(*) {
    flex: auto;
    padding-inline: 8px;
  }

  .tools > :global(:first-child) {
    margin-right: auto;
  }

  .hint {
    align-items: center;
    gap: 0;
    padding-left: 10px;
    border-radius: 12px;
    background: var(--accent-wash);
    line-height: 1.15;
  }

  .hint p {
    flex: 1;
  }

  b {
    font-weight: 600;
  }
</style>
