<!-- Moves written out, in the chunks that they are learnt in. -->
<script lang="ts">
  import type { Chunk, Message } from '../../../backend';
  import { say } from '../../../words';

  interface Props {
    algorithm: Message | null;
    chunks: Chunk[];
    /** The moves from the first of these up to the second are picked out. */
    current?: [number, number];
  }

  const { algorithm, chunks, current = [0, 0] }: Props = $props();

  const before = (chunk: number): number => chunks.slice(0, chunk).flatMap((it) => it.moves).length;
</script>

<div class="chunks" data-testid="moves">
  {#if algorithm}<b class="name">{say(algorithm)}</b>{/if}
  {#each chunks as { name, moves }, chunk (chunk)}
    <span class="chunk">
      <span>
        {#each moves as move, at (at)}
          {const place = $derived(before(chunk) + at)}
          <b aria-current={current[0] <= place && place < current[1] && 'step'}>{move}</b>
        {/each}
      </span>
      <small class="muted">{say(name)}</small>
    </span>
  {/each}
</div>

<style>
  .chunks {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--moves-lie, center);
    gap: 0 0.5em;
    line-height: 1.15;
    text-align: center;
  }

  .name {
    flex-basis: 100%;
    color: var(--accent);
    font-size: 0.8em;
    text-align: var(--moves-lie, center);
  }

  .chunk {
    display: grid;
  }

  .chunk > span {
    display: flex;
    justify-content: center;
  }

  .chunk b {
    padding: 0.05em 0.16em;
    border-radius: 0.3em;
  }

  [aria-current='step'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  small {
    font-size: 0.7em;
  }
</style>
