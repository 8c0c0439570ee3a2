<script lang="ts">
  import type { Colour, Layout } from '../../../backend';
  import { COLOURS, cssColour, initialOf, inkOn } from '../../../cube2d/colours.svelte';
  import { gridAreaOf } from '../../../cube2d/net';
  import { settings } from '../../../state/settings.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Select from '../../../widgets/Select.svelte';
  import { faceName, nameOf, t } from '../../../words';
  import { capitalised } from '../../../words/languages';
  import type { Goals } from './goals.svelte';

  const { goals, layout }: { goals: Goals; layout: Layout } = $props();

  let brush: Colour | null = $state(null);
  const painted = $derived(goals.goal.painted ?? []);
  const named = (colour?: Colour | null): string => (colour ? nameOf(colour) : t('goal-grey'));
  const brushes = $derived(
    [null, ...COLOURS].map((colour) => [colour, capitalised(named(colour))] as const),
  );
</script>

<p class="muted">{t('goal-about-painted')}</p>
<div class="brush">
  <Select
    label={t('goal-brush')}
    options={brushes}
    value={brush}
    onchange={(colour) => (brush = colour)}
  />
</div>
<div class="net" style:--side={layout.side}>
  {#each layout.faces as face (face.letter)}
    <div class="place" style:--area={gridAreaOf(layout, face)}>
      <span>{faceName(face)}</span>
      <div class="face">
        {#each face.stickers as sticker, cell (sticker)}
          {const colour = $derived(painted[sticker])}
          <button
            type="button"
            style:background={cssColour(colour)}
            style:color={inkOn(colour)}
            data-target={sticker}
            aria-label={t('solve-sticker', {
              face: faceName(face),
              row: Math.floor(cell / layout.side) + 1,
              column: (cell % layout.side) + 1,
              colour: named(colour),
            })}
            onclick={() => goals.paint(sticker, brush)}
          >
            {colour ? (settings.showsLetters ? initialOf(colour) : '') : '?'}
          </button>
        {/each}
      </div>
    </div>
  {/each}
</div>
<div class="row">
  <Button
    label={t('goal-all-grey')}
    onclick={() => goals.change({ painted: painted.map(() => null) })}
  />
  <Button label={t('goal-all-solved')} onclick={() => goals.change({ painted: goals.picture })} />
</div>

<style>
  button {
    border: 2px solid var(--plastic);
    border-radius: 9px;
    font-weight: 700;
  }

  .brush {
    max-width: 20rem;
  }

  /* A whole net would be too small for a finger, so a phone has the faces in pairs. */
  .net {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 170px));
    justify-content: center;
    gap: var(--space-1);
  }

  span {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
    text-transform: uppercase;
  }

  .face {
    display: grid;
    grid-template: repeat(var(--side), minmax(0, 1fr)) / repeat(var(--side), minmax(0, 1fr));
    aspect-ratio: 1;
    border-radius: 10px;
    background: var(--plastic);
  }

  @media (min-width: 621px) {
    .net {
      grid-template-columns: repeat(4, minmax(0, 140px));
    }

    .place {
      grid-area: var(--area);
    }
  }
</style>
