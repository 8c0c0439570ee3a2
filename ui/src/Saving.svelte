<script lang="ts">
  import { untrack } from 'svelte';

  import { Saver } from './components/saving.svelte';
  import { settings } from './components/settings.svelte';
  import type { Workspace } from './workspace';

  const { workspace }: { workspace: Workspace } = $props();

  /** Keys that were pressed before the window was told to close may still be on their way. */
  const LAST_KEYS_MS = 100;

  const { services, pages } = untrack(() => workspace);
  const savers = [
    new Saver(() => ({ kind: 'settings', data: $state.snapshot(settings) }), services),
    new Saver(() => ({ kind: 'solve', data: pages.solve.saved }), services),
    new Saver(() => ({ kind: 'play', data: pages.play.saved }), services),
    new Saver(() => ({ kind: 'analyse', data: pages.analyse.saved }), services),
  ];
  for (const saver of savers) $effect(() => saver.watch());

  const failure = $derived(savers.find((saver) => saver.failure)?.failure);
  let hasRefusedToClose = $state(false);
  $effect(() => void (failure || (hasRefusedToClose = false)));

  async function flush(): Promise<boolean> {
    return (await Promise.all(savers.map((saver) => saver.flush()))).every(Boolean);
  }

  /** A phone may end an app that is out of sight at any moment, so what there is goes first. */
  function onSuspend(): void {
    flush();
    services.queue.add(() => void flush());
  }

  services.backend
    .beforeClosing(async () => {
      await services.queue.idleFor(LAST_KEYS_MS);
      const mayClose = (await flush()) || hasRefusedToClose;
      hasRefusedToClose = !mayClose;
      return mayClose;
    })
    .catch((error: unknown) => services.notices.fail(error));
</script>

<svelte:document onvisibilitychange={onSuspend} />
<svelte:window onpagehide={onSuspend} />

<div role="alert" data-testid="unsaved">
  {#if failure}
    <p>
      <b>Your latest changes are not saved yet.</b>
      {hasRefusedToClose ? 'Close again to leave without them.' : 'Untwist keeps trying.'}
      <small>{failure}</small>
    </p>
  {/if}
</div>

<style>
  div {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 6;
  }

  p {
    margin-bottom: 8px;
    padding: 6px 12px;
    border: 2px solid var(--danger);
    border-radius: 14px;
    background: var(--danger-wash);
    font-size: 0.9rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }

  small {
    display: block;
  }
</style>
