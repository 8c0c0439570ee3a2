<script lang="ts">
  import { settings } from '../state/settings.svelte';
  import { theme } from '../state/theme.svelte';
  import Button from '../widgets/Button.svelte';
  import { t } from '../words';
</script>

<Button
  label={t(theme.isDark ? 'app-light-theme' : 'app-dark-theme')}
  icon={theme.isDark ? 'light' : 'dark'}
  iconOnly
  caption={t(theme.isDark ? 'settings-light' : 'settings-dark')}
  look="quiet"
  onclick={() => (settings.theme = theme.isDark ? 'light' : 'dark')}
/>
