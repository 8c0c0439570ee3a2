<script lang="ts">
  import { message, type MessageKey } from '../../../backend';
  import { settings } from '../../../state/settings.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { partsOf, t } from '../../../words';
  import type { Links } from '../page';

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

  const byKey = $derived([...links.pages].sort((one, other) => one.digit - other.digit));
  const values = $derived({
    digits: byKey.map(({ digit }) => digit).join(', '),
    pages: byKey.map(({ title }) => t(title)).join(', '),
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
    gap: var(--space-4) var(--space-5);
  }

  h3 {
    margin-bottom: var(--space-1);
    color: var(--accent);
    font-size: var(--text-m);
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: 8.2em 1fr;
    gap: 2px var(--space-2);
  }

  dt {
    font-weight: 500;
  }
</style>
