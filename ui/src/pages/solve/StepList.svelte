<script lang="ts">
  import type { Step } from '../../backend';
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import { say } from '../../words';
  import type { Solver } from './solver.svelte';

  const { steps, solver }: { steps: Step[]; solver: Solver } = $props();
</script>

<ol>
  {#each steps as step, index (index)}
    <li>
      <button
        type="button"
        aria-current={index === solver.answer?.marked && 'step'}
        onclick={() => solver.mark(index === solver.answer?.marked ? null : index)}
      >
        <span class="muted number">{index + 1}</span>
        <CubePicture colours={step.before} motion={step.motion} />
        <span data-testid="words">{say(step.words)}</span>
        <span class="notation muted">{step.notation}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin-inline: -8px;
    padding: 0;
    list-style: none;
  }

  button {
    display: grid;
    grid-template-columns: 1.3em 64px 1fr auto;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-2);
    border-radius: var(--radius-control);
    text-align: left;
  }

  [aria-current='step'] {
    background: var(--accent-wash);
  }

  .number {
    text-align: right;
  }
</style>
