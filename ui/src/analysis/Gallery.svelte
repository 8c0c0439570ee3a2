<script lang="ts">
  import Button from '../components/Button.svelte';
  import CubePicture from '../components/CubePicture.svelte';
  import type { Links } from '../components/page';
  import type { Analyst } from './analyst.svelte';
  import Card from './Card.svelte';
  import RuleNote from './RuleNote.svelte';

  const { analyst, links }: { analyst: Analyst; links: Links } = $props();
</script>

<Card label="Gallery">
  <div class="row spread">
    <h3>No equal {analyst.drawnRule === 'sides' ? 'sides' : 'neighbours'}</h3>
    <Button label="Draw more" icon="random" onclick={() => analyst.drawGallery()} />
  </div>
  <RuleNote {analyst} of="draws" />
  <ul>
    {#each analyst.gallery as colours, at (at)}
      <li>
        <CubePicture {colours} />
        <Button label="Play" aria-label="Play cube {at + 1}" onclick={() => links.play(colours)} />
        <Button
          label="Solve"
          aria-label="Solve cube {at + 1}"
          onclick={() => links.solve(analyst.size, colours)}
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
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 4px;
  }

  li :global(svg) {
    grid-column: span 2;
  }

  li :global(button) {
    padding-inline: 0 !important;
    font-size: 0.9rem;
  }
</style>
