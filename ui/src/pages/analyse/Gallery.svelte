<script lang="ts">
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import type { Analyse } from './analyse.svelte';
  import Card from './Card.svelte';
  import ScopeNote from './ScopeNote.svelte';

  const { page, links }: { page: Analyse; links: Links } = $props();
</script>

<Card label={t('analyse-gallery')}>
  <div class="row spread">
    <h3>{t('analyse-no-equal-neighbours')}</h3>
    <Button label={t('analyse-draw-more')} icon="random" onclick={() => page.drawGallery()} />
  </div>
  <ScopeNote scope={{ size: page.size, rule: page.rule, unit: 'cubes' }} />
  <ul>
    {#each page.gallery as colours, at (at)}
      <li>
        <CubePicture {colours} />
        <Button
          label={t('analyse-play')}
          aria-label={t('analyse-play-cube', { number: at + 1 })}
          onclick={() => links.open('play').take?.(colours)}
        />
        <Button
          label={t('analyse-solve')}
          aria-label={t('analyse-solve-cube', { number: at + 1 })}
          onclick={() => links.open('solve').take?.(colours)}
        />
      </li>
    {/each}
  </ul>
</Card>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 16px clamp(8px, 2vw, 24px);
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    min-width: 0;
  }

  li :global(button) {
    flex: auto;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
