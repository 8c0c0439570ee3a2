<script lang="ts">
  import type { Problem, Repair } from '../../backend';
  import { say, t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import RepairPicture from './RepairPicture.svelte';
  import type { Solve } from './solve.svelte';

  const { page, problem }: { page: Solve; problem: Problem } = $props();

  const SHOWN_AT_FIRST = 5;

  const others = $derived(problem.repairs.slice(SHOWN_AT_FIRST));
</script>

<div role="alert" class="stack" data-testid="problem">
  <h2>{t(problem.stickers.length > 0 ? 'solve-impossible' : 'solve-failed')}</h2>
  <p>{say(problem.message)}</p>
</div>
{#if problem.stickers.length > 0}
  <p class="muted">
    <Rich key="solve-compare" />
    {#if problem.repairs.length > 0}{t('solve-choose-repair')}{/if}
  </p>
{/if}
{@render list(problem.repairs.slice(0, SHOWN_AT_FIRST))}
{#if others.length > 0}
  <details>
    <summary>{t('solve-more-repairs', { count: others.length })}</summary>
    <div class="stack">{@render list(others)}</div>
  </details>
{/if}

{#snippet list(repairs: Repair[])}
  {#each repairs as repair, index (index)}
    <button type="button" data-testid="repair" onclick={() => page.entering.repair(repair)}>
      <RepairPicture
        layout={page.draft.layout}
        before={page.draft.colours}
        after={repair.colours}
      />
      <span>{say(repair.change)}</span>
      <b>{t('solve-apply')}</b>
    </button>
  {/each}
{/snippet}

<style>
  h2 {
    color: var(--danger);
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 10px;
    padding: 8px 10px;
    line-height: 1.25;
    border-radius: 12px;
    background: var(--raised);
    text-align: left;
  }

  button :global(svg) {
    grid-row: span 2;
  }

  button:hover {
    background: var(--accent-wash);
  }

  button b {
    color: var(--accent);
    font-weight: 600;
  }
</style>
