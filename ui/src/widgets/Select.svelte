<!-- One of more options than fit side by side. Options are plain data, and compared as such. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string, group?: string])[];
    value: T;
    onchange: (value: T) => void;
    /** Whether it is only as wide as its options, with no label in sight. */
    compact?: boolean;
  }

  const { label, options, value, onchange, compact = false }: Props = $props();

  const groups = $derived([...new Set(options.map(([, , group]) => group))]);

  let isPointed = false;

  /** As with a button, a choice with the pointer leaves the keys to the page. */
  function choose(select: HTMLSelectElement): void {
    if (isPointed && compact) select.blur();
    onchange(JSON.parse(select.value) as T);
  }
</script>

{#snippet optionsOf(wanted: string | undefined)}
  {#each options.filter(([, , group]) => group === wanted) as [option, text] (text)}
    <option value={JSON.stringify(option)}>{text}</option>
  {/each}
{/snippet}

<label class={{ compact }}>
  {#if !compact}<span class="muted">{label}</span>{/if}
  <select
    aria-label={label}
    value={JSON.stringify(value)}
    onpointerdown={() => (isPointed = true)}
    onkeydown={() => (isPointed = false)}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each groups as group (group)}
      {#if group}
        <optgroup label={group}>{@render optionsOf(group)}</optgroup>
      {:else}
        {@render optionsOf(group)}
      {/if}
    {/each}
  </select>
</label>

<style>
  label {
    display: grid;
    flex: 1 1 9rem;
    min-width: 0;
    gap: 2px;
  }

  .compact {
    flex: none;
  }

  span {
    font-size: var(--text-s);
  }

  select {
    width: 100%;
    height: var(--target);
    padding-inline: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: var(--raised);
    font-weight: 500;
  }
</style>
