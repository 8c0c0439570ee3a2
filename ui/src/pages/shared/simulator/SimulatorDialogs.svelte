<script lang="ts">
  import { puzzles } from '../../../state/puzzles';
  import type { Links } from '../page';
  import HelpDialog from './HelpDialog.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import LearnHowDialog from './LearnHowDialog.svelte';
  import PaceDialog from './PaceDialog.svelte';
  import type { Simulator } from './simulator.svelte';
  import SlipDialog from './SlipDialog.svelte';
  import StepsDialog from './StepsDialog.svelte';

  const { simulator, links }: { simulator: Simulator; links: Links } = $props();

  const { dialog, cubes, playback } = $derived(simulator);
  const { route, cube } = $derived(cubes.position);
  const onclose = (): void => void (simulator.dialog = null);
</script>

{#if dialog === 'help'}
  <HelpDialog {links} chooseKeys={() => (simulator.dialog = 'keys')} {onclose} />
{:else if dialog === 'keys'}
  <KeysDialog layout={puzzles.layout(puzzles.usual)} {onclose} />
{:else if dialog === 'learnHow'}
  <LearnHowDialog {simulator} {links} {onclose} />
{:else if dialog === 'pace'}
  <PaceDialog {playback} {onclose} />
{:else if dialog === 'steps' && route}
  <StepsDialog {simulator} {route} {links} {onclose} />
{:else if dialog === 'slip'}
  <SlipDialog
    {cubes}
    scan={() => simulator.scanAfresh(links)}
    reEnter={() => simulator.solvePage(links).reEnter?.(cube.colours)}
    {onclose}
  />
{/if}
