<script lang="ts">
  import type { Colour } from '../backend';
  import Choice from '../components/Choice.svelte';
  import { cssColour } from '../components/colours.svelte';
  import StickerLetter from '../components/StickerLetter.svelte';
  import StickerMark from '../components/StickerMark.svelte';
  import type { Analyst } from './analyst.svelte';
  import { RULE_NAMES } from './topics';

  const { analyst }: { analyst: Analyst } = $props();

  interface Example {
    colours: Colour[];
    /** The two stickers that break the rule, if any do. */
    pair: number[];
    why: string;
  }

  const face = (names: string): Colour[] => names.split(' ') as Colour[];
  const EXAMPLES: Record<'sides' | 'diagonals', Example[]> = {
    sides: [
      {
        colours: face('red white blue yellow red green blue orange white'),
        pair: [],
        why: 'a shared corner is fine',
      },
      {
        colours: face('red white blue yellow green green blue orange white'),
        pair: [4, 5],
        why: 'two alike share a side',
      },
    ],
    diagonals: [
      {
        colours: face('orange white blue yellow red green blue orange white'),
        pair: [],
        why: 'no two alike touch',
      },
      {
        colours: face('red white blue yellow red green blue orange white'),
        pair: [0, 4],
        why: 'two alike share a corner',
      },
    ],
  };
</script>

<section class="card" aria-label="The question">
  <div class="stack">
    <h2>How many cubes have no two touching stickers of one colour?</h2>
    <p class="muted">
      Such a cube has <b>no equal neighbours</b> on any of its six faces. Centres count. The counts are
      worked out on this device.
    </p>
    <Choice
      label="What counts as touching"
      options={[
        ['sides', RULE_NAMES.sides],
        ['diagonals', RULE_NAMES.diagonals],
      ] as const}
      value={analyst.rule}
      onchange={(rule) => analyst.choose({ rule })}
    />
  </div>
  <div class="examples">
    {#each EXAMPLES[analyst.rule] as { colours, pair, why } (why)}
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
            {pair.length > 0 ? 'Doesn’t count' : 'Counts'}
          </b>
          <span class="muted">{why}</span>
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
    gap: 16px 40px;
  }

  .stack {
    flex: 1 1 340px;
  }

  h2 {
    font-size: clamp(1.4rem, 3.4vw, 2.2rem);
  }

  b {
    font-weight: 600;
  }

  .examples {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 156px));
    gap: 12px;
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
    margin-bottom: 6px;
  }

  span {
    font-size: 0.85rem;
  }

  .yes {
    color: var(--second);
  }

  .no {
    color: var(--danger);
  }
</style>
