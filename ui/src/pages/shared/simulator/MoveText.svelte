<script lang="ts">
  import { say } from '../../../words';
  import { chunkIn, placeIn } from '../lesson';
  import { lastMoves } from './moveList';
  import type { Position } from './position';

  const { position }: { position: Position } = $props();

  /** More than fit on one line of the widest window. */
  const MOST_SHOWN = 60;

  const { moves, route } = $derived(position);
  /** Of a lesson, only the present step is shown. */
  const step = $derived(placeIn(route?.lesson, route?.done ?? 0)?.step);
  const chunk = $derived(step && chunkIn(step, route?.done ?? 0));
  const shown = $derived(
    route
      ? route.steps.slice(step?.from, step?.to).map((each) => each.notation)
      : lastMoves(moves, MOST_SHOWN),
  );
  const current = $derived(route ? route.done - (step?.from ?? 0) : shown.length - 1);

  function keepCurrentInView(line: HTMLElement): void {
    const move = line.children[Math.min(current, shown.length - 1)];
    if (move instanceof HTMLElement)
      line.scrollLeft = move.offsetLeft + move.offsetWidth / 2 - line.clientWidth / 2;
  }
</script>

<div>
  {#if shown.length > 0}
    <p data-testid="moves" {@attach keepCurrentInView}>
      {#each shown as notation, at (at)}
        <span class={{ past: at < current }} aria-current={at === current && 'step'}>
          {notation}
        </span>
      {/each}
    </p>
  {/if}
  {#if step?.algorithm}
    <b data-testid="algorithm">
      {say(step.algorithm)}
      {#if chunk}<small data-testid="chunk">{say(chunk.name)}</small>{/if}
    </b>
  {/if}
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }

  p {
    position: relative;
    display: flex;
    width: fit-content;
    max-width: 100%;
    overflow: hidden;
    border: 3px solid transparent;
    border-radius: var(--radius-control);
    background: var(--glass);
    font-size: clamp(0.95rem, 3cqmin, 1.3rem);
    font-weight: 600;
  }

  span {
    padding: 0.1em 0.4em;
    border-radius: 9px;
  }

  b {
    display: inline-block;
    max-width: 7em;
    margin-top: 2px;
    padding: 2px var(--space-2);
    border-radius: 9px;
    background: var(--glass);
    font-size: clamp(0.8rem, 2.6cqmin, 1.1rem);
    line-height: 1.1;
  }

  small {
    display: block;
    font-size: inherit;
    font-weight: 400;
  }

  .past {
    color: var(--muted);
  }

  [aria-current='step'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
