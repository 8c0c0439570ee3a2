<!-- Opens what lies below the screen, and scrolls far enough to show that it has. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';

  import Button from './Button.svelte';

  const { label, isOpen, ontoggle }: { label: string; isOpen: boolean; ontoggle: () => void } =
    $props();

  async function toggle({ currentTarget: button }: { currentTarget: HTMLElement }): Promise<void> {
    ontoggle();
    await tick();
    const behavior = prefersReducedMotion.current ? 'auto' : 'smooth';
    const isLow = button.getBoundingClientRect().bottom > 0.75 * innerHeight;
    if (isOpen && isLow) button.scrollIntoView({ block: 'center', behavior });
  }
</script>

<Button
  {label}
  icon={isOpen ? 'up' : 'down'}
  look="quiet"
  aria-expanded={isOpen}
  onclick={toggle}
/>
