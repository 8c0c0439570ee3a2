<script lang="ts">
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import PuzzleChoice from '../shared/PuzzleChoice.svelte';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import type { Analyse } from './analyse.svelte';
  import Answers from './Answers.svelte';
  import { setSaver } from './charts/saving';
  import DistributionCard from './DistributionCard.svelte';
  import EstimateCard from './EstimateCard.svelte';
  import Gallery from './Gallery.svelte';
  import Headline from './Headline.svelte';
  import Opening from './Opening.svelte';
  import PocketHardness from './PocketHardness.svelte';
  import ExaminationCard from './ExaminationCard.svelte';
  import SizesCard from './SizesCard.svelte';
  import StudyCard from './StudyCard.svelte';
  import SurveyCard from './SurveyCard.svelte';

  const { page, links }: { page: Analyse; links: Links } = $props();

  setSaver((file) => page.save(file));
</script>

<main>
  <ScreenBar {links} title={t('analyse-page')} shares />
  <div class="cards">
    <div class="wide"><Answers {page} /></div>
    <div class="wide"><Opening {page} /></div>
    {#each page.sizes as size (size)}<Headline {page} {size} />{/each}

    <header class="wide"><h2>{t('analyse-harder')}</h2></header>
    <PocketHardness {page} />
    <StudyCard {page} />

    <header class="wide"><h2>{t('analyse-distribution')}</h2></header>
    {#each page.sizes as size (size)}<DistributionCard {page} {size} />{/each}

    <header class="wide">
      <h2>{t('analyse-by-chance')}</h2>
      <PuzzleChoice
        among={page.sizes}
        value={page.size}
        onchange={(size) => page.choose({ size })}
      />
    </header>
    <EstimateCard {page} method="sample" />
    <EstimateCard {page} method="tree" />

    <header class="wide">
      <h2>{t('analyse-see')}</h2>
      <PuzzleChoice
        among={page.sizes}
        value={page.size}
        onchange={(size) => page.choose({ size })}
      />
    </header>
    <Gallery {page} {links} />
    <ExaminationCard {page} {links} />

    <header class="wide"><h2>{t('analyse-others')}</h2></header>
    <div class="wide"><SizesCard {page} {links} /></div>
    {#each page.surveyed as puzzle (puzzle)}<SurveyCard {page} {puzzle} {links} />{/each}
  </div>
</main>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 430px), 1fr));
    gap: clamp(10px, 1.4vw, 16px);
    max-width: 1180px;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  .wide {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    margin: var(--space-4) var(--space-1) 0;
  }

  h2 {
    font-size: clamp(1.25rem, 3vw, 1.6rem);
  }
</style>
