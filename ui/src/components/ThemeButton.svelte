<script lang="ts">
  import Button from './Button.svelte';
  import { settings } from './settings.svelte';
  import { theme } from './theme.svelte';

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.isDark ? 'dark' : 'light';
  });
</script>

<Button
  label={theme.isDark ? 'Light theme' : 'Dark theme'}
  icon={theme.isDark ? 'light' : 'dark'}
  iconOnly
  look="quiet"
  onclick={() => (settings.theme = theme.isDark ? 'light' : 'dark')}
/>
