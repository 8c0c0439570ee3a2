<script lang="ts">
  import type { MessageKey } from '../../backend';
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import type { IconName } from '../../widgets/icons';
  import Menu from '../../widgets/Menu.svelte';
  import { t } from '../../words';
  import type { Links } from '../shared/page';
  import ViewButtons from '../shared/simulator/ViewButtons.svelte';
  import WayChoice from '../shared/WayChoice.svelte';
  import type { Play } from './play.svelte';

  const { page, links, onclose }: { page: Play; links: Links; onclose: () => void } = $props();

  const canSolve = $derived(page.can('solve'));
  const items: [MessageKey, IconName, act: () => unknown, isPossible?: boolean][] = $derived([
    ['play-solve', 'play', () => page.solve(), canSolve && !page.cube.solved],
    ['control-open-in-solve', 'net', () => page.openInSolve(links), canSolve],
    ['control-paste', 'paste', () => page.paste()],
    ['play-copy', 'copy', () => page.copyMoves()],
    ['control-redo', 'redo', () => page.redo(), page.cubes.history.canRedo],
    ['play-reset', 'reset', () => page.reset()],
    ['play-patterns', 'patterns', () => (page.sheet = 'patterns'), page.cubes.layout.side > 0],
    ['editor-open', 'edit', () => page.openEditor()],
  ]);
</script>

<Dialog title={t('control-more')} --width="400px" {onclose}>
  <Menu>
    {#each items as [key, icon, act, isPossible = true] (key)}
      <Button label={t(key)} {icon} disabled={!isPossible} onclick={() => (onclose(), act())} />
    {/each}
    <ViewButtons simulator={page} {onclose} />
  </Menu>
  {#if page.can('teach')}
    <p>{t('learn-hints-follow')}</p>
    <WayChoice
      puzzle={page.cube.puzzle}
      teaches={Boolean(settings.teaches)}
      onchange={(way) => page.chooseWay(way)}
    />
  {/if}
</Dialog>
