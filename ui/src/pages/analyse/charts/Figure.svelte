<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    caption: string;
    height: number;
    /** The same numbers as a table, for screen readers. */
    columns: string[];
    rows: (string | number)[][];
    /** Draws at the width in pixels that there is, so that text never shrinks on a phone. */
    children: Snippet<[width: number]>;
  }

  const { caption, height, columns, rows, children }: Props = $props();

  let width = $state(0);
</script>

<figure bind:clientWidth={width}>
  <figcaption class="muted">{caption}</figcaption>
  <svg {height} aria-hidden="true">
    {#if width > 0}{@render children(width)}{/if}
  </svg>
  <div class="unseen">
    <table aria-label={caption}>
      <thead>
        <tr>
          {#each columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, at (at)}
          <tr>
            {#each row as cell, column (column)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    min-width: 0;
  }

  figcaption {
    font-size: 0.85rem;
    font-weight: 500;
  }

  svg {
    display: block;
    width: 100%;
    fill: var(--muted);
    font-size: 12px;
    text-anchor: middle;
  }

  svg :global(.grid) {
    stroke: var(--line);
  }
</style>
