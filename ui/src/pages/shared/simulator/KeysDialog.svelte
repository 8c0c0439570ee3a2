<script lang="ts">
  import type { Layout } from '../../../backend';
  import { settings } from '../../../state/settings.svelte';
  import Choice from '../../../widgets/Choice.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { t } from '../../../words';
  import { bind, bindings, keyName } from './keyLayouts';

  const { layout, onclose }: { layout: Layout; onclose: () => void } = $props();

  const moves = $derived(
    layout.moves.map(({ notation }) => notation).filter((move) => !move.includes('2')),
  );
  /** The move that the next key is for. */
  let waiting: string | null = $state(null);

  const keysOf = (move: string): string =>
    bindings()
      .flatMap(([key, notation]) => (notation === move ? [key] : []))
      .join(' ');

  function take(event: KeyboardEvent): void {
    const key = keyName(event);
    if (waiting === null || !(key || ['Backspace', 'Escape'].includes(event.key))) return;
    event.preventDefault();
    if (event.key !== 'Escape') bind(waiting, key);
    waiting = null;
  }
</script>

<svelte:window onkeydowncapture={take} />

<Dialog title={t('keys-title')} --width="600px" {onclose}>
  <Choice
    label={t('keys-title')}
    options={[
      ['usual', t('settings-usual')],
      ['cstimer', 'csTimer'],
      ['own', t('settings-own')],
    ] as const}
    value={settings.keyLayout ?? 'usual'}
    onchange={(chosen) => (settings.keyLayout = chosen)}
  />
  <p class="muted" role="status">
    {waiting ? t('keys-press', { move: waiting }) : t('keys-advice')}
  </p>
  <div>
    {#each moves as move (move)}
      <button
        type="button"
        data-binding={move}
        aria-pressed={move === waiting}
        onclick={() => (waiting = move === waiting ? null : move)}
      >
        <b>{move}</b> <kbd class="muted">{keysOf(move) || '–'}</kbd>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.2rem, 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    min-height: var(--target);
    padding-block: 2px;
    border-radius: var(--radius-control);
    background: var(--raised);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  kbd {
    font: inherit;
    font-size: var(--text-xs);
  }
</style>
