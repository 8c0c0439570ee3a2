<script lang="ts">
  import { t } from '../../words';
  import Rich from '../../words/Rich.svelte';

  interface Props {
    atLeast: number;
    /** The length of the best solution so far. */
    atMost: number;
    isRunning: boolean;
  }

  const { atLeast, atMost, isRunning }: Props = $props();
</script>

<div>
  <p role="status" data-testid="proof">
    {#if atLeast > 1}
      <Rich key="solve-proof-bound" values={{ count: atLeast }} />
      {#if isRunning}{t('solve-proof-trying', { count: atLeast })}{/if}
    {:else}
      {t('solve-proof-starting')}
    {/if}
  </p>
  <ol aria-hidden="true">
    {#each { length: atMost }, at (at)}
      <li
        class={{
          ruledOut: at + 1 < atLeast,
          trying: isRunning && at + 1 === atLeast,
          found: at + 1 === atMost,
        }}
      ></li>
    {/each}
  </ol>
</div>

<style>
  ol {
    display: flex;
    gap: 3px;
    margin-top: var(--space-1);
    padding: 0;
    list-style: none;
  }

  li {
    flex: 1;
    height: 12px;
    border-radius: 4px;
    background: var(--line);
  }

  .ruledOut {
    background: var(--second);
  }

  .trying {
    box-shadow: inset 0 0 0 2px var(--second);
  }

  .found {
    background: var(--accent);
  }
</style>
