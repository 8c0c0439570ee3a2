<script lang="ts">
  import type { Problem, Repair } from '../backend';
  import { inOwnNames } from '../components/colours.svelte';
  import { counted } from '../components/format';
  import type { Editor } from './editor.svelte';

  const { editor, problem }: { editor: Editor; problem: Problem } = $props();

  const SHOWN_AT_FIRST = 5;

  const others = $derived(problem.repairs.slice(SHOWN_AT_FIRST));
</script>

<div role="alert" class="stack" data-testid="problem">
  <h2>{problem.stickers.length > 0 ? 'Something doesn’t add up' : 'That didn’t work'}</h2>
  <p>{inOwnNames(problem.message)}</p>
</div>
{#if problem.stickers.length > 0}
  <p class="muted">
    Compare the stickers marked <b>!</b> with your cube.
    {#if problem.repairs.length > 0}Then correct them, or choose a repair:{/if}
  </p>
{/if}
{@render list(problem.repairs.slice(0, SHOWN_AT_FIRST))}
{#if others.length > 0}
  <details>
    <summary>{counted(others.length, 'more repair')}</summary>
    <div class="stack">{@render list(others)}</div>
  </details>
{/if}

{#snippet list(repairs: Repair[])}
  {#each repairs as repair, index (index)}
    <button type="button" data-testid="repair" onclick={() => editor.repair(repair)}>
      <span>{inOwnNames(repair.description)}</span>
      <b>Apply</b>
    </button>
  {/each}
{/snippet}

<style>
  h2 {
    color: var(--danger);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 11px 14px;
    border-radius: 12px;
    background: var(--raised);
    text-align: left;
  }

  button:hover {
    background: var(--accent-wash);
  }

  button b {
    color: var(--accent);
    font-weight: 600;
  }
</style>
