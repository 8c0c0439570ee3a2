<!-- Answers to tap. Those that have been tried in vain stay, greyed. -->
<script lang="ts">
  import Button from '../../widgets/Button.svelte';

  interface Props {
    answers: { label: string; isWrong?: boolean }[];
    onanswer: (at: number) => void;
  }

  const { answers, onanswer }: Props = $props();

  /** So many are moves, which are short. */
  const FEWEST_ON_PAD = 12;

  const columns = $derived(answers.length >= FEWEST_ON_PAD ? 6 : answers.length === 3 ? 3 : 2);
</script>

{#if answers.length > 0}
  <div class={{ pad: columns > 3 }} style:--columns={columns} data-testid="answers">
    {#each answers as { label, isWrong }, at (at)}
      <Button {label} disabled={isWrong} onclick={() => onanswer(at)} />
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-1);
  }

  div > :global(button.plain) {
    padding: var(--space-1);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .pad > :global(button) {
    font-weight: 600;
  }
</style>
