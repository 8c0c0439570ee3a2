<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  import { ICONS, type IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: IconName;
    /** Show the icon alone; the label is still there for screen readers and as a tooltip. */
    iconOnly?: boolean;
    look?: 'primary' | 'plain' | 'quiet' | 'glass';
  }

  const { label, icon, iconOnly = false, look = 'plain', ...attributes }: Props = $props();
</script>

<button
  type="button"
  class={[look, { square: iconOnly }]}
  aria-label={label}
  title={iconOnly ? label : undefined}
  {...attributes}
>
  {#if icon}<svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[icon]} /></svg>{/if}
  {#if !iconOnly}{label}{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--target);
    height: var(--target);
    padding-inline: 14px;
    border-radius: 12px;
    font-weight: 500;
    white-space: nowrap;
    transition: background-color 120ms;
  }

  .square {
    padding: 0;
  }

  .plain {
    background: var(--raised);
  }

  .glass {
    background: var(--glass);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
    color: var(--accent);
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (hover: hover) {
    button:not(.primary):enabled:hover {
      background: var(--accent-wash);
    }
  }

  svg {
    width: 21px;
    height: 21px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
