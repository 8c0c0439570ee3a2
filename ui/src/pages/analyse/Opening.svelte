<script lang="ts">
  import type { Colour, MessageKey } from '../../backend';
  import { cssColour } from '../../cube2d/colours.svelte';
  import StickerLetter from '../../cube2d/StickerLetter.svelte';
  import StickerMark from '../../cube2d/StickerMark.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Analyse } from './analyse.svelte';

  const { page }: { page: Analyse } = $props();

  interface Example {
    colours: Colour[];
    /** The two stickers that break the rule, if any do. */
    pair: number[];
    why: MessageKey;
  }

  const face = (names: string): Colour[] => names.split(' ') as Colour[];
  const EXAMPLES: Record<'sides' | 'diagonals', Example[]> = {
    sides: [
      {
        colours: face('red white blue yellow red green blue orange white'),
        pair: [],
        why: 'analyse-example-corner-fine',
      },
      {
        colours: face('red white blue yellow green green blue orange white'),
        pair: [4, 5],
        why: 'analyse-example-side',
      },
    ],
    diagonals: [
      {
        colours: face('orange white blue yellow red green blue orange white'),
        pair: [],
        why: 'analyse-example-apart',
      },
      {
        colours: face('red white blue yellow red green blue orange white'),
        pair: [0, 4],
        why: 'analyse-example-corner',
      },
    ],
  };
</script>

<section class="card" aria-label={t('analyse-opening')}>
  <div class="stack">
    <h2>{t('analyse-touching')}</h2>
    <p class="muted">
      <Rich key="analyse-definition" />
    </p>
    <Choice
      label={t('analyse-touching')}
      options={(['sides', 'diagonals'] as const).map(
        (rule) => [rule, t('analyse-rule', { rule })] as const,
      )}
      value={page.rule}
      onchange={(rule) => page.choose({ rule })}
    />
  </div>
  <div class="examples">
    {#each EXAMPLES[page.rule] as { colours, pair, why } (why)}
      <figure>
        <svg viewBox="0 0 31 31" aria-hidden="true">
          <rect width="31" height="31" rx="3" style:fill="var(--plastic)" />
          {#each colours as colour, at (at)}
            <g transform="translate({1.4 + (at % 3) * 9.7} {1.4 + Math.floor(at / 3) * 9.7})">
              <rect width="8.8" height="8.8" rx="1.8" style:fill={cssColour(colour)} />
              <StickerLetter {colour} x={4.4} y={4.4} width={9.7} />
              {#if pair.includes(at)}<StickerMark {colour} x={4.4} y={4.4} width={9.7} />{/if}
            </g>
          {/each}
        </svg>
        <figcaption>
          <b class={pair.length > 0 ? 'no' : 'yes'}>
            {t(pair.length > 0 ? 'analyse-example-fails' : 'analyse-example-counts')}
          </b>
          <span class="muted">{t(why)}</span>
        </figcaption>
      </figure>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-4) 40px;
  }

  .stack {
    flex: 1 1 340px;
    min-width: 0;
  }

  .examples {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 156px));
    gap: var(--space-3);
  }

  figure,
  figcaption {
    display: grid;
    align-content: start;
    justify-items: center;
    text-align: center;
  }

  svg {
    width: clamp(92px, 12vw, 130px);
    margin-bottom: var(--space-1);
  }

  span {
    font-size: var(--text-s);
  }

  .yes {
    color: var(--second);
  }

  .no {
    color: var(--danger);
  }
</style>
