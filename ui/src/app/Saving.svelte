<script lang="ts">
  import { untrack } from 'svelte';

  import type { Message, PageDocument, Settings } from '../backend';
  import { changeFrom } from '../state/changes';
  import { Saver } from '../state/saving.svelte';
  import { settings } from '../state/settings.svelte';
  import { say } from '../words';
  import Rich from '../words/Rich.svelte';
  import type { Workspace } from './workspace';

  const { workspace }: { workspace: Workspace } = $props();

  /** Keys that were pressed before the window was told to close may still be on their way. */
  const LAST_KEYS_MS = 100;

  const { services, tabs } = untrack(() => workspace);
  const { backend, notices, solveLog, learnerLog } = services;
  const savePage = (now?: PageDocument, saved?: PageDocument | null): Promise<Message | null> =>
    now ? backend.savePage(changeFrom(saved ?? null, now)) : Promise.resolve(null);
  /** Only what differs from these is saved, so that another window's choices stay. */
  let savedSettings = $state.snapshot(settings);
  async function saveSettings(now: Settings): Promise<Message | null> {
    const warning = await backend.saveSettings(savedSettings, now);
    savedSettings = now;
    return warning;
  }
  const savers = [
    new Saver(() => $state.snapshot(settings), saveSettings, notices),
    ...tabs.map(({ page }) => new Saver(() => page.document, savePage, notices)),
  ];
  for (const saver of savers) $effect(() => saver.watch());

  const keepers = [solveLog, learnerLog, ...savers];
  const failure = $derived(keepers.find((saver) => saver.failure)?.failure);
  let hasRefusedToClose = $state(false);
  $effect(() => void (failure || (hasRefusedToClose = false)));

  export async function flush(): Promise<boolean> {
    return (await Promise.all(keepers.map((saver) => saver.flush()))).every(Boolean);
  }

  /** A phone may end an app that is out of sight at any moment, so what there is goes first. */
  function onSuspend(): void {
    flush();
    services.queue.add(() => void flush());
  }

  backend
    .beforeClosing(async () => {
      await services.queue.idleFor(LAST_KEYS_MS);
      const mayClose = (await flush()) || hasRefusedToClose;
      hasRefusedToClose = !mayClose;
      return mayClose;
    })
    .catch((error: unknown) => notices.fail(error));
</script>

<svelte:document onvisibilitychange={onSuspend} />
<svelte:window onpagehide={onSuspend} />

<div role="alert" data-testid="unsaved">
  {#if failure}
    <p>
      <Rich key={hasRefusedToClose ? 'app-unsaved-closing' : 'app-unsaved'} />
      <small>{say(failure)}</small>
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
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border: 2px solid var(--danger);
    border-radius: var(--radius-control);
    background: var(--danger-wash);
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
