<script lang="ts">
  import { counted } from '../components/format';
  import type { Links } from '../components/page';
  import Confirmation from './Confirmation.svelte';
  import type { Editor } from './editor.svelte';
  import Introduction from './Introduction.svelte';
  import ProblemCard from './ProblemCard.svelte';
  import SolutionCard from './SolutionCard.svelte';

  const { editor, links }: { editor: Editor; links: Links } = $props();

  const { draft, solver } = $derived(editor);
  const problem = $derived(draft.problem ?? solver.problem);
  const inferred = $derived(draft.colours.filter((_, sticker) => draft.isInferred(sticker)).length);
</script>

<section class="card stack" aria-label="Result" aria-busy={editor.isAnswerLate}>
  {#if inferred > 0 && !draft.needsConfirming}
    <p class="check" data-testid="inferred">
      <span class="ring"></span>
      <span>
        {counted(inferred, 'ringed sticker')} filled in for you. Please check {inferred === 1
          ? 'it'
          : 'them'}.
      </span>
    </p>
  {/if}
  {#if problem}<ProblemCard {editor} {problem} />{/if}
  {#if draft.needsConfirming}
    <Confirmation {editor} />
  {:else if solver.solution}
    <SolutionCard {editor} {links} solution={solver.solution} />
  {:else if draft.blanks > 0}
    <Introduction {draft} />
  {:else if !problem}
    <h2>Solving…</h2>
  {/if}
</section>

<style>
  /* An answer for the cube before fades out, unless the new one comes too soon to tell. */
  [aria-busy='true'] {
    opacity: 0.35;
    pointer-events: none;
    transition: opacity 120ms 150ms;
  }

  .check {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--raised);
    font-size: 0.9rem;
  }

  .ring {
    flex: none;
    width: 22px;
    height: 22px;
    border: 2px dashed currentColor;
    border-radius: 50%;
  }
</style>
