<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';

  import Button from './Button.svelte';

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  let dark = $derived(systemIsDark.current);

  $effect.pre(() => {
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  });
</script>

<Button
  label={dark ? 'Light theme' : 'Dark theme'}
  icon={dark ? 'light' : 'dark'}
  iconOnly
  look="quiet"
  onclick={() => (dark = !dark)}
/>
