<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { settings } from '../components/settings.svelte';
  import SchemeEditor from './SchemeEditor.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Settings" --width="480px" {onclose}>
  <div class="row spread">
    <h3>Theme</h3>
    <Choice
      label="Theme"
      options={[
        ['system', 'System'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ] as const}
      value={settings.theme}
      onchange={(theme) => (settings.theme = theme)}
    />
  </div>
  <div class="row spread">
    <h3>Stickers</h3>
    <Choice
      label="Stickers"
      options={[
        [false, 'Plain'],
        [true, 'With letters'],
      ]}
      value={settings.showsLetters}
      onchange={(shown) => (settings.showsLetters = shown)}
    />
  </div>
  <SchemeEditor />
</Dialog>
