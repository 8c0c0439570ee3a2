<!-- The top of a screen. On a phone it has Share and Settings, which a larger window has in its header. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import Button from '../../widgets/Button.svelte';
  import type { IconName } from '../../widgets/icons';
  import { phone } from '../../widgets/media';
  import { t } from '../../words';
  import AppButtons from './AppButtons.svelte';
  import type { Links } from './page';

  interface Props {
    links: Pick<Links, 'openSettings'> & Partial<Links>;
    back?: { label: string; icon: IconName; go(): void };
    /** Whether the screen has a cube to share. */
    shares?: boolean;
    /** For a screen that has nothing else to put here. Only a phone shows it. */
    title?: string;
    /** Given if the screen has further choices under More. */
    onmore?: () => void;
    children?: Snippet;
    actions?: Snippet;
  }

  const { links, back, shares = false, title, onmore, children, actions }: Props = $props();
</script>

{#if phone.current || !title}
  <div class="bar">
    {#if back}<Button
        label={back.label}
        icon={back.icon}
        iconOnly
        look="quiet"
        onclick={back.go}
      />{/if}
    <div class={['title', { first: !back }]}>{title}{@render children?.()}</div>
    {@render actions?.()}
    {#if onmore}<Button
        label={t('control-more')}
        icon="more"
        iconOnly
        look="quiet"
        onclick={onmore}
      />{/if}
    {#if phone.current}<AppButtons
        onshare={shares ? links.share : undefined}
        onsettings={links.openSettings}
      />{/if}
  </div>
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    grid-area: bar;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--target);
    color: var(--muted);
  }

  .title {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    color: var(--text);
    font-weight: 600;
    line-height: 1.1;
  }

  .first {
    padding-left: var(--space-1);
    font-size: var(--text-l);
  }
</style>
