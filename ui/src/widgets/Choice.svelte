<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
    onchange: (value: T) => void;
    /** Whether it takes the whole width. */
    fills?: boolean;
  }

  const { label, options, value, onchange, fills = false }: Props = $props();
</script>

<div class={{ fills }} role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button type="button" aria-pressed={option === value} onclick={() => onchange(option)}>
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    width: fit-content;
    max-width: 100%;
    border-radius: var(--radius-control);
    background: var(--raised);
  }

  .fills {
    width: 100%;
  }

  .fills button {
    flex: auto;
  }

  button {
    min-width: var(--target);
    height: var(--target);
    padding-inline: clamp(8px, 2.6vw, 12px);
    border-radius: var(--radius-control);
    color: var(--muted);
    font-weight: 500;
  }

  [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
    color: var(--text);
  }
</style>
