<script lang="ts">
  import type { Size } from '../../backend';
  import type { Rarity } from '../../backend';
  import NetPicture from '../../cube2d/NetPicture.svelte';
  import Button from '../../widgets/Button.svelte';
  import UndoRedo from '../../widgets/UndoRedo.svelte';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import type { Analyse } from './analyse.svelte';
  import Badge from './Badge.svelte';
  import Card from './Card.svelte';
  import { rounded } from './numbers';
  import ScopeNote from './ScopeNote.svelte';

  const { page, links }: { page: Analyse; links: Links } = $props();

  const RARE_FROM = 4;

  const ruleId = $props.id();
  const examination = $derived(page.examination);
  const examined = $derived(examination.history.present);
  const pairs = $derived(examined?.[page.rule] ?? []);
  const summary = $derived(
    t(pairs.length > 0 ? 'analyse-pairs' : 'analyse-no-equal-neighbours', { count: pairs.length }),
  );

  function rarityText({ isFew, oneIn }: Rarity): string {
    const way = oneIn < RARE_FROM ? 'usual' : isFew ? 'few' : 'many';
    return t('analyse-rarity', { way, ratio: rounded(oneIn, 2) });
  }
</script>

<Card label={t('analyse-any-cube')}>
  <div class="row">
    <Button
      label={t('analyse-scramble-neighbours')}
      aria-describedby={ruleId}
      look="primary"
      onclick={() => examination.scramble(page.size, page.rule)}
    />
  </div>
  <div class="row">
    <Button
      label={t('analyse-any-scramble')}
      onclick={() => examination.scramble(page.size, null)}
    />
    <Button label={t('control-paste')} onclick={() => examination.paste()} />
    {#each links.pages as { title, page: { colours } } (title)}
      {#if colours}
        <Button
          label={t('analyse-from-page', { page: t(title) })}
          disabled={colours.includes(null)}
          onclick={() => examination.take(colours)}
        />
      {/if}
    {/each}
    <UndoRedo {page} history={examination.history} />
  </div>
  <ScopeNote
    scope={{ size: examination.puzzle as Size, rule: page.rule, unit: 'pairs' }}
    id={ruleId}
  />
  {#if examined}
    {const { colours } = $derived(examined.cube)}
    <p><b role="status" data-testid="pairs">{summary}</b> <Badge accuracy="exact" /></p>
    <p data-testid="rarity">{rarityText(examined.rarity)}</p>
    <NetPicture
      --net-height="250px"
      layout={examination.layout}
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
          onclick={() => examination.copyScramble()}
        />
      {/if}
    </div>
  {/if}
</Card>
