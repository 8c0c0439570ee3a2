<script lang="ts">
  import type { Settings } from '../backend';
  import Choice from '../components/Choice.svelte';
  import { BY_FACE, COLOURS, initialOf, inkOn, shadeOf } from '../components/colours.svelte';
  import { savedText } from '../components/savedText';
  import { SCHEMES, settings } from '../components/settings.svelte';

  const FACES = ['Top', 'Right', 'Front', 'Bottom', 'Left', 'Back'];

  type Scheme = Settings['scheme'];

  const presets = Object.entries(SCHEMES).map(([name, scheme]) => [scheme, name] as const);
  const preset: Scheme | undefined = $derived(
    Object.values(SCHEMES).find((each) => JSON.stringify(each) === JSON.stringify(settings.scheme)),
  );
  const own = $derived(preset ? settings.ownScheme : settings.scheme);

  /** A scheme of one's own is put by, so that trying another loses nothing. */
  function choose(scheme: Scheme): void {
    settings.ownScheme = $state.snapshot(own) ?? null;
    settings.scheme = structuredClone($state.snapshot(scheme));
  }
</script>

<div class="row spread">
  <h3>Your cube</h3>
  <Choice
    label="Colour scheme"
    options={own ? [...presets, [own, 'Own'] as const] : presets}
    value={preset ?? settings.scheme}
    onchange={choose}
  />
</div>
<p class="muted">Or give each side of your solved cube its own colour and name.</p>
<ul>
  {#each COLOURS as colour (colour)}
    {const face = FACES[BY_FACE.indexOf(colour)]}
    {const shade = $derived(shadeOf(colour))}
    <li>
      <span class="swatch" style:background={shade.hex} style:color={inkOn(colour)}>
        {initialOf(colour)}
        <input type="color" aria-label="{face} colour" bind:value={shade.hex} />
      </span>
      <label>
        <span class="muted">{face}</span>
        <input
          bind:value={() => shade.name, (name) => (shade.name = savedText(name))}
          maxlength="16"
          placeholder={colour}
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
