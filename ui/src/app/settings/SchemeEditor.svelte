<script lang="ts">
  import type { Colour, Shade } from '../../backend';
  import { COLOURS, initialOf, inkOn } from '../../cube2d/colours.svelte';
  import { savedText } from '../../state/savedText';
  import { BY_FACE, SCHEMES, shadeOf } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { faceName, nameOf, t } from '../../words';
  import { capitalised } from '../../words/languages';
  import { Schemes, type Scheme } from './schemes.svelte';

  const FACES = ['top', 'right', 'front', 'bottom', 'left', 'back'];

  const presets = $derived<[Scheme, string][]>([
    [SCHEMES.usual, t('settings-usual')],
    [SCHEMES.japanese, t('settings-japanese')],
  ]);
  const schemes = new Schemes();
  const { own, chosen } = $derived(schemes);

  function edit(colour: Colour, change: Partial<Shade>): void {
    schemes.willEdit();
    Object.assign(shadeOf(colour), change);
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
    value={chosen}
    onchange={(scheme) => scheme && schemes.choose(scheme)}
  />
</div>
<div class="note">
  <p class="muted" role="status">
    {t(
      !chosen
        ? 'settings-own-kept'
        : schemes.canUndo
          ? 'settings-scheme-replaced'
          : 'settings-own-colours',
    )}
  </p>
  {#if !chosen}
    <Button label={t('settings-replace-own')} onclick={() => schemes.replaceOwn()} />
  {:else if schemes.canUndo}
    <Button label={t('control-undo')} icon="undo" onclick={() => schemes.undo()} />
  {/if}
</div>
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
          value={shade.hex}
          oninput={({ currentTarget }) => edit(colour, { hex: currentTarget.value })}
        />
      </span>
      <label>
        <span class="muted">{capitalised(face)}</span>
        <input
          oninput={({ currentTarget }) => edit(colour, { name: savedText(currentTarget.value) })}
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
  /* Room for a button and three lines, so that the fields stay put. */
  .note {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: max(var(--target), 3.45em);
    font-size: var(--text-s);
    line-height: 1.15;
  }

  .note p {
    flex: 1;
  }

  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-3);
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: end;
    gap: var(--space-1);
  }

  .swatch {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--target);
    height: var(--target);
    border-radius: var(--radius-control);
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
    padding-inline: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: none;
  }

  [type='color'] {
    position: absolute;
    inset: 0;
    opacity: 0;
    cursor: pointer;
  }

  label span {
    font-size: var(--text-s);
  }
</style>
