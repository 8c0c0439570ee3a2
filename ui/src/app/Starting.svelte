<!-- What a browser shows while the app loads. On a first visit it is the first screen, and taps are kept. -->
<script lang="ts">
  import { SHOWCASE } from '../backend/showcase';
  import TurningCube from '../cube2d/TurningCube.svelte';
  import Welcome from '../pages/solve/Welcome.svelte';
  import { wide } from '../widgets/media';
  import { t } from '../words';
  import type { Wish } from './earlyInput';
  import Frame from './Frame.svelte';
  import { PLACES } from './places';

  const { isFirstVisit, hold }: { isFirstVisit: boolean; hold: (wish: Wish) => void } = $props();

  let puzzle = $state(SHOWCASE.usual);
  /** Only the latest counts, since a tap that seems to do nothing is made again. */
  let wish: Wish | null = $state.raw(null);

  function ask(wanted: Wish): void {
    wish = wanted;
    hold((links) => wish === wanted && wanted(links));
  }

  function choose(chosen: string): void {
    puzzle = chosen;
    hold((links) => links.open('solve').setPuzzle?.(chosen));
  }
</script>

<Frame
  places={PLACES}
  current={isFirstVisit ? PLACES[0].name : null}
  onshow={(name) => ask((links) => links.open(name))}
  isBusy
>
  {#if isFirstVisit && !wide.current}
    <main class="column">
      <Welcome
        links={{ openSettings: () => ask((links) => links.openSettings()) }}
        {puzzle}
        onpuzzle={choose}
        onbegin={(way) => ask((links) => links.open('solve').begin?.(way))}
        isWaiting={wish !== null}
      />
    </main>
  {:else}
    <main class="waiting">
      {#each SHOWCASE.puzzles.filter((each) => each.puzzle === puzzle) as shown (shown.puzzle)}
        <div><TurningCube solid={shown.solid} colours={shown.colours} /></div>
      {/each}
      <h2>{t('solve-promise')}</h2>
    </main>
  {/if}
</Frame>

<style>
  .waiting {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    text-align: center;
  }

  div {
    width: min(80vw, 50dvh);
    height: min(80vw, 50dvh);
    container-type: size;
  }
</style>
