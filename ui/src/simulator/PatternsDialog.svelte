<script lang="ts">
  import CubePicture from '../components/CubePicture.svelte';
  import Dialog from '../components/Dialog.svelte';
  import type { Simulator } from './simulator.svelte';

  const { simulator, onclose }: { simulator: Simulator; onclose: () => void } = $props();
</script>

<Dialog title="Patterns" {onclose}>
  {#await simulator.patterns() then patterns}
    <div>
      {#each patterns as pattern (pattern.name)}
        <button type="button" onclick={() => simulator.showPattern(pattern)}>
          <CubePicture colours={pattern.colours} />
          {pattern.name}
        </button>
      {/each}
    </div>
  {:catch error}
    <p role="alert">{error.message}</p>
  {/await}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(96px, 22%), 1fr));
    gap: 8px;
  }

  button {
    display: grid;
    align-content: start;
    gap: 6px;
    padding: 10% 12%;
    border-radius: 14px;
    background: var(--raised);
    font-weight: 500;
    line-height: 1.15;
  }

  button:hover {
    background: var(--accent-wash);
  }
</style>
