<script lang="ts">
  import { message, type MessageKey } from '../../backend';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { partsOf, t } from '../../words';
  import type { Links } from '../shared/page';

  const {
    links,
    chooseKeys,
    onclose,
  }: { links: Links; chooseKeys: () => void; onclose: () => void } = $props();

  type Sections = [title: MessageKey, list: MessageKey][];

  const TOUCH: Sections = [
    ['play-help-touch', 'play-help-touch-list'],
    ['play-help-buttons', 'play-help-buttons-list'],
  ];
  const KEYS: Sections = [
    ['play-help-turning', 'play-help-turning-list'],
    ['play-help-looking', 'play-help-looking-list'],
    ['play-help-solving', 'play-help-solving-list'],
    ['play-help-editing', 'play-help-editing-list'],
    ['play-help-app', 'play-help-app-list'],
  ];
  const isTouch = matchMedia('(pointer: coarse)').matches;

  const values = $derived({
    digits: links.pages.map((_, at) => at + 1).join(', '),
    pages: links.pages.map(({ title }) => t(title)).join(', '),
  });
</script>

{#snippet help(sections: Sections)}
  <div>
    {#each sections as [title, list] (title)}
      <section>
        <h3>{t(title)}</h3>
        {const isTurning = $derived(title === 'play-help-turning')}
        {#if isTurning && (settings.keyLayout ?? 'usual') !== 'usual'}
          <p class="muted">{t('keys-rebound')}</p>
        {:else}
          <dl>
            {#each partsOf(message(list, values)).slice(1) as text, at (at)}
              {#if at % 2}<dd class="muted">{text}</dd>{:else}<dt>{text}</dt>{/if}
            {/each}
          </dl>
        {/if}
        {#if isTurning}<Button label={t('keys-change')} onclick={chooseKeys} />{/if}
      </section>
    {/each}
  </div>
{/snippet}

<Dialog title={t('play-help')} {onclose}>
  {@render help(isTouch ? TOUCH : [...TOUCH, ...KEYS])}
  {#if isTouch}<details><summary>{t('play-help-keys')}</summary>{@render help(KEYS)}</details>{/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 18px 24px;
  }

  h3 {
    margin-bottom: 4px;
    color: var(--accent);
    font-size: 1rem;
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: 8.2em 1fr;
    gap: 2px 8px;
  }

  dt {
    font-weight: 500;
  }
</style>
