<script lang="ts">
  import TextEntry from '../../widgets/TextEntry.svelte';
  import { say, t } from '../../words';
  import type { Loading } from './loading';

  const { loading }: { loading: Loading } = $props();

  const { field } = $derived(loading);
</script>

<TextEntry
  bind:text={() => field.text, (text) => (field.text = text)}
  error={field.error && say(field.error)}
  label={t('solve-text-label')}
  placeholder={t('solve-text-placeholder')}
  action={t('solve-load')}
  onsubmit={() => loading.loadText()}
/>
