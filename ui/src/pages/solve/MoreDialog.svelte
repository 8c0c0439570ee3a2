<!-- The other ways to enter a cube, where there is no room for them beside the stickers. -->
<script lang="ts">
  import type { MessageKey } from '../../backend';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import type { IconName } from '../../widgets/icons';
  import Menu from '../../widgets/Menu.svelte';
  import { t } from '../../words';
  import Introduction from './Introduction.svelte';
  import ScanAgain from './ScanAgain.svelte';
  import type { Solve } from './solve.svelte';
  import TextField from './TextField.svelte';

  const { page, onclose }: { page: Solve; onclose: () => void } = $props();

  const { draft, loading } = $derived(page);
  const items: [MessageKey, IconName, act: () => unknown, isPossible?: boolean][] = $derived([
    ['control-paste', 'paste', () => page.paste()],
    ['solve-random', 'random', () => loading.randomise()],
    ['scan-start', 'camera', () => loading.scan(), puzzles.can(draft.puzzle, 'scan')],
    ['solve-clear', 'clear', () => page.entering.clear(), !draft.isUntouched],
    ['control-undo', 'undo', () => page.undo(), draft.history.canUndo],
    ['control-redo', 'redo', () => page.redo(), draft.history.canRedo],
  ]);
</script>

<Dialog title={t('control-more')} --width="440px" {onclose}>
  {#if page.trail.shown === 'enter'}<ScanAgain {page} />{/if}
  <Menu>
    {#each items as [key, icon, act, isPossible = true] (key)}
      <Button label={t(key)} {icon} disabled={!isPossible} onclick={() => (onclose(), act())} />
    {/each}
  </Menu>
  <TextField {loading} />
  <details>
    <summary>{t('solve-how')}</summary>
    <div class="stack"><Introduction {draft} /></div>
  </details>
</Dialog>
