<script lang="ts">
  import { COLOURS, cssColour } from '../../cube2d/colours.svelte';

  const { text, onend }: { text?: string; onend: () => void } = $props();

  const LASTS_MS = 2400;
  /** The golden angle spreads any number of pieces evenly. */
  const ANGLE = 137.5;

  $effect(() => {
    const timer = setTimeout(onend, LASTS_MS);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#each { length: 30 }, piece (piece)}
    <i
      style:background={cssColour(COLOURS[piece % COLOURS.length])}
      style:--angle="{piece * ANGLE}deg"
      style:--reach="{36 + ((piece * 7) % 22)}cqmin"
    ></i>
  {/each}
  {#if text}<p role="status" data-testid="celebration">{text}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  i {
    position: absolute;
    inset: 50% auto auto 50%;
    width: 3cqmin;
    height: 3cqmin;
    border-radius: 25%;
    opacity: 0;
    animation: burst 1.5s 0.25s cubic-bezier(0.1, 0.7, 0.3, 1);
  }

  p {
    position: absolute;
    inset: auto auto var(--edge) 50%;
    width: max-content;
    max-width: 96%;
    padding: var(--space-1) var(--space-5);
    border-radius: 24px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-l);
    font-weight: 600;
    text-align: center;
    translate: -50%;
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--angle)) translateY(14cqmin);
    }

    70% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--angle)) translateY(var(--reach)) rotate(200deg);
    }
  }
</style>
