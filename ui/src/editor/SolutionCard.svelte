<script lang="ts">
  import type { Solution } from '../backend';
  import Button from '../components/Button.svelte';
  import CubePicture from '../components/CubePicture.svelte';
  import { counted, duration } from '../components/format';
  import type { Links } from '../components/page';
  import { settings } from '../components/settings.svelte';
  import TableOffer from '../components/TableOffer.svelte';
  import type { Editor } from './editor.svelte';
  import PocketOptions from './PocketOptions.svelte';
  import Proof from './Proof.svelte';
  import StepList from './StepList.svelte';

  const { editor, solution, links }: { editor: Editor; solution: Solution; links: Links } =
    $props();

  const solver = $derived(editor.solver);
  const best = $derived(solver.best ?? solution);
  const isPocket = $derived(editor.draft.size === '2x2');
  const unit = $derived(isPocket && settings.metric === 'qtm' ? 'quarter turn' : 'move');
</script>

{#snippet openInPlay()}
  <Button label="Open in Play" onclick={() => editor.openInPlay(links)} />
{/snippet}

{#if solution.length === 0}
  <h2 role="status" data-testid="summary">This cube is already solved</h2>
  <p class="muted">Nothing to do. Try Random for one that isn’t.</p>
  <div class="row">{@render openInPlay()}</div>
{:else}
  <div role="status" data-testid="summary" data-settled={!solver.effort && !editor.isAnswerLate}>
    <h2>{counted(solution.length, unit)}</h2>
    <p class="muted">
      Found in {duration(solution.microseconds)}.
      {#if solution.optimal}The shortest possible.{/if}
      {#if solver.effort === 'shorten'}Looking for a shorter one…{/if}
    </p>
  </div>
  <p class="notation moves" data-testid="solution">{solution.notation}</p>
  <Button label="Follow it in 3D" icon="play" look="primary" onclick={() => editor.follow(links)} />
  <div class="row">
    <Button label="Copy" icon="copy" iconOnly onclick={() => editor.copyMoves()} />
    {@render openInPlay()}
    {#if solver.effort === 'prove'}
      <Button label="Stop proving" onclick={() => editor.stop(solver)} />
    {:else if !best.optimal}
      <Button label="Prove shortest" onclick={() => editor.prove()} />
    {/if}
  </div>
  {#if !best.optimal && (solver.atLeast > 1 || solver.effort === 'prove')}
    <Proof atLeast={solver.atLeast} atMost={best.length} isRunning={solver.effort === 'prove'} />
    <TableOffer table={editor.largeTable} />
  {/if}
  {#if solver.other}
    {const { solution: other, marked } = $derived(solver.other)}
    <div class="row spread other" role="status" data-testid="other">
      {#if other === best}
        <p>
          {other.optimal ? 'The shortest solution' : 'A shorter solution'} has
          {counted(other.length, unit)}. It starts from the cube as you entered it.
        </p>
        <Button label="Show the shorter one" onclick={() => solver.takeOther()} />
      {:else}
        <p>You were at step {(marked ?? 0) + 1} of one with {counted(other.length, unit)}.</p>
        <Button label="Go back to it" onclick={() => solver.takeOther()} />
      {/if}
    </div>
  {/if}
  {#if isPocket}<PocketOptions {editor} alternatives={solution.alternatives} />{/if}
  <div class="start">
    <CubePicture colours={solution.steps[0]?.before ?? []} />
    <p>
      <b>Hold the cube like this</b>, as you did for the front face, and keep it facing that way.
      Each step is a quarter turn unless it says half.
    </p>
  </div>
  <StepList steps={solution.steps} solver={editor.solver} />
  <details>
    <summary>What the letters mean</summary>
    <p>
      <b>U D R L F B</b> are the up, down, right, left, front and back faces. A letter alone turns
      that face a quarter clockwise, as if you were looking straight at it. With <b>'</b> it goes
      anticlockwise, and with <b>2</b> half a turn.
    </p>
  </details>
{/if}

<style>
  h2 {
    font-size: 1.6rem;
  }

  b {
    font-weight: 600;
  }

  .start {
    display: grid;
    grid-template-columns: 88px 1fr;
    align-items: center;
    gap: 12px;
  }

  .other {
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }

  .moves {
    padding: 12px 16px;
    border-radius: 12px;
    background: var(--accent-wash);
    font-size: 1.35rem;
  }
</style>
