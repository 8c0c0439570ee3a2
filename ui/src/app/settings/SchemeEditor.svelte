<script lang="ts">
  import { dequal } from 'dequal/lite';

  import type { Colour, Settings } from '../../backend';
  import { COLOURS, initialOf, inkOn } from '../../cube2d/colours.svelte';
  import { savedText } from '../../state/savedText';
  import { BY_FACE, SCHEMES, settings, shadeOf } from '../../state/settings.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { faceName, nameOf, t } from '../../words';
  import { capitalised } from '../../words/languages';

  const FACES = ['top', 'right', 'front', 'bottom', 'left', 'back'];

  type Scheme = Settings['scheme'];

  const presets = $derived<[Scheme, string][]>([
    [SCHEMES.usual, t('settings-usual')],
    [SCHEMES.japanese, t('settings-japanese')],
  ]);
  const preset: Scheme | undefined = $derived(
    Object.values(SCHEMES).find((each) => dequal(each, $state.snapshot(settings.scheme))),
  );
  const own = $derived(preset ? settings.ownScheme : settings.scheme);

  /** A scheme of one's own is put by, so that trying another loses nothing. */
  function choose(scheme: Scheme): void {
    settings.ownScheme = $state.snapshot(own) ?? null;
    settings.scheme = structuredClone($state.snapshot(scheme));
  }

  /** What is being typed is left alone, even while it spells a name that has a translation. */
  function showName(field: HTMLInputElement, colour: Colour): void {
    const name = shadeOf(colour).name && nameOf(colour);
    if (field !== document.activeElement) field.value = name;
  }
</script>

<div class="row spread">
  <h3>{t('settings-cube')}</h3>
  <Choice
    label={t('settings-scheme')}
    options={own ? [...presets, [own, t('settings-own')] as const] : presets}
    value={preset ?? settings.scheme}
    onchange={choose}
  />
</div>
<p class="muted">{t('settings-own-colours')}</p>
<ul>
  {#each COLOURS as colour (colour)}
    {const face = $derived(faceName({ name: FACES[BY_FACE.indexOf(colour)] ?? '' }))}
    {const shade = $derived(shadeOf(colour))}
    <li>
      <span class="swatch" style:background={shade.hex} style:color={inkOn(colour)}>
        {initialOf(colour)}
        <input
          type="color"
          aria-label={t('settings-face-colour', { face })}
          bind:value={shade.hex}
        />
      </span>
      <label>
        <span class="muted">{capitalised(face)}</span>
        <input
          oninput={({ currentTarget }) => (shade.name = savedText(currentTarget.value))}
          {@attach (field) => showName(field, colour)}
          maxlength="16"
          placeholder={t('colour', { colour })}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
        />
      </label>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px 12px;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: end;
    gap: 6px;
  }

  .swatch {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--target);
    height: var(--target);
    border-radius: 12px;
    box-shadow: inset 0 0 0 1px #8884;
    font-weight: 700;
  }

  .swatch:focus-within {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  input {
    width: 100%;
    height: var(--target);
    padding-inline: 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: none;
  }

  [type='color'] {
    position: absolute;
    inset: 0;
    opacity: 0;
    cursor: pointer;
  }

  label span {
    font-size: 0.85rem;
  }
</style>
