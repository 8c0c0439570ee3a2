<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    label: string;
    icon?: IconName;
    /** Show the icon with only a caption. The label is still there for screen readers and as a tooltip. */
    iconOnly?: boolean;
    /** A word from the label, to put under a lone icon. A cross or an arrow needs none. */
    caption?: string;
    /** A screen has one primary button. A quiet one is for what few people want. */
    look?: 'primary' | 'plain' | 'quiet';
    /** For the decision that a screen asks for. */
    large?: boolean;
  }

  const {
    label,
    icon,
    iconOnly = false,
    caption,
    look = 'plain',
    large = false,
    ...attributes
  }: Props = $props();

  const shownCaption = $derived(
    icon && ['close', 'previous', 'next'].includes(icon) ? '' : (caption ?? label),
  );
</script>

<button
  type="button"
  class={[look, { large, square: iconOnly, captioned: iconOnly && shownCaption }]}
  aria-label={label}
  title={iconOnly ? label : undefined}
  {...attributes}
>
  {#if icon}<Icon name={icon} />{/if}
  {#if !iconOnly}{label}{:else if shownCaption}<small>{shownCaption}</small>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    padding-inline: var(--space-3);
    border-radius: var(--radius-control);
    font-weight: 500;
    line-height: 1.05;
    overflow-wrap: normal;
    transition: background-color 120ms;
  }

  .square {
    padding: 0;
  }

  .plain {
    background: var(--raised);
  }

  .quiet:not(.square) {
    color: var(--accent);
  }

  .large {
    --target: var(--target-large);
    border-radius: var(--radius);
    font-size: var(--text-l);
    font-weight: 600;
  }

  [aria-pressed='true'],
  .plain[aria-expanded='true'] {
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

  .captioned {
    flex-direction: column;
    gap: 0;
    padding-inline: 2px;
  }

  small {
    font-size: min(0.7rem, 13px);
    line-height: 1.1;
  }
</style>
