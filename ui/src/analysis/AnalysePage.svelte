<script lang="ts">
  import type { Colours } from '../backend';
  import type { Links } from '../components/page';
  import SizeChoice from '../components/SizeChoice.svelte';
  import type { Analyst } from './analyst.svelte';
  import EstimateCard from './EstimateCard.svelte';
  import Gallery from './Gallery.svelte';
  import Headline from './Headline.svelte';
  import Opening from './Opening.svelte';
  import PocketHardness from './PocketHardness.svelte';
  import SpecimenCard from './SpecimenCard.svelte';
  import StudyCard from './StudyCard.svelte';

  interface Props {
    analyst: Analyst;
    links: Links;
    /** The cubes of the other pages, by the name of the page. */
    others: Record<string, Colours>;
  }

  const { analyst, links, others }: Props = $props();
</script>

<main>
  <div class="wide"><Opening {analyst} /></div>
  <Headline {analyst} size="2x2" />
  <Headline {analyst} size="3x3" />

  <header class="wide"><h2>Are they harder to solve?</h2></header>
  <PocketHardness {analyst} />
  <StudyCard {analyst} />

  <header class="wide">
    <h2>Check the count by chance</h2>
    <SizeChoice value={analyst.size} onchange={(size) => analyst.choose({ size })} />
  </header>
  <EstimateCard {analyst} method="sample" />
  <EstimateCard {analyst} method="tree" />

  <header class="wide">
    <h2>See for yourself</h2>
    <SizeChoice value={analyst.size} onchange={(size) => analyst.choose({ size })} />
  </header>
  <Gallery {analyst} {links} />
  <SpecimenCard {analyst} {links} {others} />
</main>

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 430px), 1fr));
    gap: clamp(10px, 1.4vw, 16px);
    max-width: 1180px;
    margin-inline: auto;
  }

  .wide {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin: 20px 4px 0;
  }

  h2 {
    font-size: clamp(1.25rem, 3vw, 1.6rem);
  }
</style>
