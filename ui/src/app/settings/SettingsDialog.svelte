<script lang="ts">
  import type { Snippet } from 'svelte';

  import { message } from '../../backend';
  import { settings } from '../../state/settings.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { say, t } from '../../words';
  import { LANGUAGES } from '../../words/languages';
  import SchemeEditor from './SchemeEditor.svelte';

  const { onclose, data }: { onclose: () => void; data: Snippet } = $props();

  const languages = LANGUAGES.map((tag) => [tag, say(message('app-language'), tag)] as const);
</script>

<Dialog title={t('settings-title')} --width="480px" {onclose}>
  <div class="row spread">
    <h3>{t('settings-theme')}</h3>
    <Choice
      label={t('settings-theme')}
      options={[
        ['system', t('settings-system')],
        ['light', t('settings-light')],
        ['dark', t('settings-dark')],
      ] as const}
      value={settings.theme}
      onchange={(theme) => (settings.theme = theme)}
    />
  </div>
  <div class="row spread">
    <h3>{t('settings-stickers')}</h3>
    <Choice
      label={t('settings-stickers')}
      options={[
        [false, t('settings-plain')],
        [true, t('settings-letters')],
      ]}
      value={settings.showsLetters}
      onchange={(shown) => (settings.showsLetters = shown)}
    />
  </div>
  <SchemeEditor />
  <div class="row spread">
    <h3>{t('settings-language')}</h3>
    <Choice
      label={t('settings-language')}
      options={[[null, t('settings-system')], ...languages]}
      value={settings.language ?? null}
      onchange={(tag) => (settings.language = tag)}
    />
  </div>
  <p class="muted">{t('settings-machine-translated')}</p>
  {@render data()}
</Dialog>
