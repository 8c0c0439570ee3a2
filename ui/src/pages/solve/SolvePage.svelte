<script lang="ts">
  import { untrack } from 'svelte';

  import type { Exhibit } from '../../backend/showcase';
  import large from '../../backend/showcase.large.json';
  import { openDialogs } from '../../widgets/back.svelte';
  import { focusHeading } from '../../widgets/keys';
  import { wide } from '../../widgets/media';
  import type { Links } from '../shared/page';
  import SimulatorDialogs from '../shared/simulator/SimulatorDialogs.svelte';
  import Walkthrough from '../shared/simulator/Walkthrough.svelte';
  import Answer from './Answer.svelte';
  import Desk from './Desk.svelte';
  import FaceEntry from './FaceEntry.svelte';
  import GoalDialog from './goal/GoalDialog.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import OtherProofs from './OtherProofs.svelte';
  import ScanDialog from '../shared/scan/ScanDialog.svelte';
  import { photosIn } from '../shared/scan/scanner.svelte';
  import type { Solve } from './solve.svelte';
  import Welcome from './Welcome.svelte';

  const { page, links }: { page: Solve; links: Links } = $props();

  const { draft, trail, following, loading, answers } = $derived(page);
  const route = $derived(page.isFollowing ? following.route : null);
  const screen = $derived(trail.shown);
  let seenScreen = untrack(() => screen);

  $effect(() => {
    const isNew =
      screen !== seenScreen && (!wide.current || [screen, seenScreen].includes('follow'));
    seenScreen = screen;
    if (isNew) untrack(focusHeading);
  });
  $effect(() => void (route && untrack(() => answers.notePlace(route))));
  $effect(() => void (route || following.leave()));
  $effect(() => {
    const { handOver } = page;
    if (handOver && screen === 'answer' && draft.isSound && !draft.needsConfirming)
      untrack(() => handOver(draft.colours));
  });

  function drop(event: DragEvent): void {
    const photos = photosIn(event.dataTransfer?.files);
    if (photos.length === 0) return;
    event.preventDefault();
    if (loading.scanner.request) loading.scanner.addPhotos(photos);
    else loading.scan(photos);
  }

  function acceptFiles(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
</script>

<svelte:window ondragover={acceptFiles} ondrop={drop} />

{#if route}
  <Walkthrough simulator={following} {route} {links} />
{:else if wide.current}
  <Desk {page} {links} />
{:else}
  <main class="column" style:--arrives-from={trail.hasGoneBack ? '-24px' : '24px'}>
    {#if screen === 'choose'}
      <Welcome
        {links}
        puzzle={draft.puzzle}
        onpuzzle={page.setPuzzle}
        onbegin={(way) => page.begin(way)}
        ongoon={draft.isUntouched ? undefined : () => page.goOn()}
        large={large as unknown as Exhibit[]}
        isCovered={openDialogs.size > 0}
      />
    {:else if screen === 'enter'}
      <FaceEntry {page} {links} />
    {:else}
      <Answer {page} {links} />
    {/if}
    <OtherProofs {page} />
  </main>
{/if}

<SimulatorDialogs simulator={following} {links} />
{#if loading.scanner.request}
  <ScanDialog
    scanner={loading.scanner}
    ontap={() => (screen === 'choose' ? page.begin('tap') : trail.open('enter'))}
  />
{:else if answers.goals.start}
  <GoalDialog goals={answers.goals} layout={draft.layout} {links} />
{:else if trail.showsMore}
  <MoreDialog {page} onclose={() => (trail.showsMore = false)} />
{/if}
