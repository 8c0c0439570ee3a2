<script lang="ts">
  import NetPicture from '../../cube2d/NetPicture.svelte';
  import Button from '../../widgets/Button.svelte';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import type { Analyse } from './analyse.svelte';
  import Card from './Card.svelte';
  import RuleNote from './RuleNote.svelte';

  const { page, links }: { page: Analyse; links: Links } = $props();

  const ruleId = $props.id();
  const specimen = $derived(page.specimen);
  const examined = $derived(specimen.history.present);
  const pairs = $derived(examined?.[page.rule] ?? []);
  const summary = $derived(
    t(pairs.length > 0 ? 'analyse-pairs' : 'analyse-no-equal-neighbours', { count: pairs.length }),
  );
</script>

<Card label={t('analyse-any-cube')}>
  <div class="row">
    <Button
      label={t(
        page.drawnRule === page.rule ? 'analyse-scramble-neighbours' : 'analyse-scramble-sides',
      )}
      aria-describedby={ruleId}
      look="primary"
      onclick={() => specimen.scramble(page.size, page.drawnRule)}
    />
  </div>
  <RuleNote {page} of="draws" id={ruleId} />
  <div class="row">
    <Button label={t('analyse-any-scramble')} onclick={() => specimen.scramble(page.size, null)} />
    <Button label={t('control-paste')} onclick={() => specimen.paste()} />
    {#each links.pages as { title, page: { colours } } (title)}
      {#if colours}
        <Button
          label={t('analyse-from-page', { page: t(title) })}
          disabled={colours.includes(null)}
          onclick={() => specimen.take(colours)}
        />
      {/if}
    {/each}
  </div>
  {#if examined}
    {const { colours } = $derived(examined.cube)}
    <p role="status" data-testid="pairs"><b>{summary}</b></p>
    <NetPicture
      --net-height="250px"
      layout={specimen.layout}
      {colours}
      marked={pairs.flat()}
      label={t('picture-net')}
    />
    {#if examined.scramble}<p class="notation" data-testid="scramble">{examined.scramble}</p>{/if}
    <div class="row">
      <Button
        label={t('control-open-in-play')}
        onclick={() => links.open('play').take?.(colours)}
      />
      <Button
        label={t('control-open-in-solve')}
        onclick={() => links.open('solve').take?.(colours)}
      />
      {#if examined.scramble}
        <Button
          label={t('analyse-copy')}
          icon="copy"
          iconOnly
          onclick={() => specimen.copyScramble()}
        />
      {/if}
    </div>
  {/if}
</Card>
