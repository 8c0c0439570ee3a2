<script lang="ts">
  import { tick, type Snippet } from 'svelte';

  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import type { ChartSource } from '../scope';
  import { chartFile, getSaver, SAVED_WIDTH, type ChartFormat } from './saving';

  interface Props {
    source: ChartSource;
    caption: string;
    height: number;
    /** The same numbers as a table, for screen readers. */
    columns: string[];
    rows: (string | number)[][];
    /** Draws at the width in pixels that there is, so that text never shrinks on a phone. */
    children: Snippet<[width: number]>;
    controls?: Snippet;
  }

  const { source, caption, height, columns, rows, children, controls }: Props = $props();

  const saver = getSaver();

  let width = $state(0);
  let isSaving = $state(false);
  let saved: SVGSVGElement | undefined = $state();

  async function save(format: ChartFormat): Promise<void> {
    isSaving = true;
    await tick();
    if (saved) saver(chartFile(saved, caption, source, format));
    isSaving = false;
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption class="muted">{caption}</figcaption>
  <svg {height} aria-hidden="true">
    {#if width > 0}{@render children(width)}{/if}
  </svg>
  <div class="controls">
    {@render controls?.()}
    <span></span>
    {#each ['svg', 'png'] as const as format (format)}
      <Button
        label={format.toUpperCase()}
        title={t('chart-save', { format: format.toUpperCase() })}
        aria-label={t('chart-save', { format: format.toUpperCase() })}
        look="quiet"
        onclick={() => save(format)}
      />
    {/each}
  </div>
  <div class="unseen">
    <!-- A file has the same shape, whatever the screen. -->
    {#if isSaving}<svg bind:this={saved} {height}>{@render children(SAVED_WIDTH)}</svg>{/if}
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
    font-size: var(--text-s);
    font-weight: 500;
  }

  svg {
    display: block;
    width: 100%;
    fill: var(--muted);
    font-size: 12px;
    text-anchor: middle;
  }

  .controls {
    display: flex;
    gap: 2px;
    font-size: var(--text-s);
  }

  .controls > span {
    flex: 1;
  }

  .controls > :global(button) {
    padding-inline: 8px !important;
  }

  svg :global(.grid) {
    stroke: var(--line);
  }
</style>
