<script lang="ts">
  import type { Colours } from '../backend';
  import Button from '../components/Button.svelte';
  import { counted } from '../components/format';
  import NetPicture from '../components/NetPicture.svelte';
  import type { Links } from '../components/page';
  import type { Analyst } from './analyst.svelte';
  import Card from './Card.svelte';
  import RuleNote from './RuleNote.svelte';

  const {
    analyst,
    links,
    others,
  }: { analyst: Analyst; links: Links; others: Record<string, Colours> } = $props();

  const ruleId = $props.id();
  const specimen = $derived(analyst.specimen);
  const examined = $derived(specimen.history.present);
  const pairs = $derived(examined?.pairs[analyst.rule] ?? []);
  const summary = $derived(
    pairs.length > 0
      ? `${counted(pairs.length, 'pair')} of equal neighbours, dotted`
      : 'No equal neighbours',
  );
</script>

<Card label="Any cube">
  <div class="row">
    <Button
      label="Scramble with no equal {analyst.drawnRule === analyst.rule ? 'neighbours' : 'sides'}"
      aria-describedby={ruleId}
      look="primary"
      onclick={() => specimen.scramble(analyst.size, analyst.drawnRule)}
    />
  </div>
  <RuleNote {analyst} of="draws" id={ruleId} />
  <div class="row">
    <Button label="Any scramble" onclick={() => specimen.scramble(analyst.size, null)} />
    <Button label="Paste" onclick={() => specimen.paste()} />
    {#each Object.entries(others) as [page, colours] (page)}
      <Button
        label="From {page}"
        disabled={colours.includes(null)}
        onclick={() => specimen.take(colours)}
      />
    {/each}
  </div>
  {#if examined}
    {const { size, colours } = $derived(examined.cube)}
    <p role="status" data-testid="pairs"><b>{summary}</b></p>
    <NetPicture
      --net-height="250px"
      layout={specimen.layout}
      {colours}
      marked={pairs.flat()}
      label="The cube, unfolded"
    />
    {#if examined.scramble}<p class="notation" data-testid="scramble">{examined.scramble}</p>{/if}
    <div class="row">
      <Button label="Open in Play" onclick={() => links.play(colours)} />
      <Button label="Open in Solve" onclick={() => links.solve(size, colours)} />
      {#if examined.scramble}
        <Button
          label="Copy the scramble"
          icon="copy"
          iconOnly
          onclick={() => specimen.copyScramble()}
        />
      {/if}
    </div>
  {/if}
</Card>
