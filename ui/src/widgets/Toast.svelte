<script lang="ts">
  import type { Notices } from '../state/notices.svelte';
  import { say, t } from '../words';
  import Button from './Button.svelte';

  const { notices }: { notices: Notices } = $props();
</script>

<div class="place" role="status" data-testid="notice">
  {#if notices.current}
    <div
      class={[
        'toast',
        {
          error: notices.current.isError,
          stays: notices.current.stays,
          offers: notices.current.offer,
        },
      ]}
    >
      <p>{say(notices.current.message)}</p>
      {#if notices.current.offer}
        {const { label, take } = $derived(notices.current.offer)}
        <Button label={say(label)} look="primary" onclick={() => take()} />
      {/if}
      {#if notices.current.stays}
        <Button
          label={t('control-dismiss')}
          icon="close"
          iconOnly
          look="quiet"
          onclick={() => notices.close()}
        />
      {/if}
    </div>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    inset: auto max(12px, env(safe-area-inset-right))
      calc(var(--tab-bar) + max(16px, env(safe-area-inset-bottom)))
      max(12px, env(safe-area-inset-left));
    z-index: 10;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .toast {
    display: flex;
    align-items: center;
    max-width: 620px;
    border-radius: var(--radius-control);
    background: var(--text);
    box-shadow: 0 8px 30px #0005;
    color: var(--page);
  }

  .error {
    border: 2px solid var(--danger);
    background: var(--danger-wash);
    color: var(--text);
  }

  .stays {
    pointer-events: auto;
  }

  p {
    padding: var(--space-3) var(--space-4);
    overflow-wrap: anywhere;
  }

  /* On a phone the buttons that matter are at the foot, and must stay in reach. */
  @media (max-width: 620px), (max-height: 520px) {
    .place {
      inset-block: calc(env(safe-area-inset-top) + var(--target) + var(--space-2)) auto;
    }
  }

  /* Beside a button, the text would have a few words to a line. */
  @media (width < 560px) {
    .offers {
      flex-wrap: wrap;
      justify-content: end;
      padding-bottom: var(--space-2);
    }

    .offers p {
      flex-basis: 100%;
      padding-bottom: var(--space-2);
    }
  }
</style>
