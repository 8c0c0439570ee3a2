<!-- The first screen. It is also shown before Rust has loaded, so it asks nothing of Rust. -->
<script lang="ts">
  import logo from '../../../../icons/icon.svg';
  import type { Puzzle } from '../../backend';
  import { SHOWCASE, type Exhibit } from '../../backend/showcase';
  import SolidPicture from '../../cube2d/SolidPicture.svelte';
  import TurningCube from '../../cube2d/TurningCube.svelte';
  import Button from '../../widgets/Button.svelte';
  import { phone } from '../../widgets/media';
  import { t } from '../../words';
  import type { Links, WayIn } from '../shared/page';
  import ScreenBar from '../shared/ScreenBar.svelte';
  import Decision from './Decision.svelte';

  interface Props {
    links: Pick<Links, 'openSettings'>;
    puzzle: Puzzle;
    onpuzzle: (puzzle: Puzzle) => void;
    onbegin: (way: WayIn) => void;
    /** Given if there is a cube to go on with. */
    ongoon?: () => void;
    /** Whether a tap is waiting for the app to load. */
    isWaiting?: boolean;
    /** Whether a dialog is in front of it. */
    isCovered?: boolean;
    /** The pictures of large cubes, once they are loaded. */
    large?: Exhibit[];
  }

  const {
    links,
    puzzle,
    onpuzzle,
    onbegin,
    ongoon,
    isWaiting = false,
    isCovered = false,
    large = [],
  }: Props = $props();

  const exhibitOf = (name: Puzzle): Exhibit | undefined =>
    [...SHOWCASE.puzzles, ...large].find((each) => each.puzzle === name);
  const canScan = $derived(SHOWCASE.scanned.includes(puzzle));
  const shown = $derived(exhibitOf(puzzle) ?? exhibitOf(SHOWCASE.usual));
</script>

<Decision isFirst>
  {#snippet bar()}
    <ScreenBar {links} onmore={() => onbegin('other')}>
      {#if phone.current}<img src={logo} alt="" /><span aria-hidden="true">Untwist</span>{/if}
    </ScreenBar>
  {/snippet}
  {#snippet picture()}
    {#if shown}<TurningCube solid={shown.solid} colours={shown.colours} isPaused={isCovered} />{/if}
  {/snippet}
  <h2 aria-live="polite">{t(isWaiting ? 'app-loading' : 'solve-promise')}</h2>
  <div class="puzzles" role="group" aria-label={t('control-size')}>
    {#each SHOWCASE.names as name (name)}
      {const exhibit = $derived(exhibitOf(name))}
      <button type="button" aria-pressed={name === puzzle} onclick={() => onpuzzle(name)}>
        <i>
          {#if exhibit}<SolidPicture solid={exhibit.solid} colours={exhibit.colours} />{/if}
        </i>
        <span>{name}</span>
      </button>
    {/each}
  </div>
  <Button
    label={t(canScan ? 'scan-mine' : 'solve-tap-in')}
    icon={canScan ? 'camera' : undefined}
    look="primary"
    large
    onclick={() => onbegin(canScan ? 'scan' : 'tap')}
  />
  <div class="beside">
    {#if canScan}<Button
        label={t('solve-tap-in')}
        look="quiet"
        onclick={() => onbegin('tap')}
      />{/if}
    {#if ongoon}<Button label={t('control-go-on')} icon="play" onclick={ongoon} />{/if}
  </div>
</Decision>

<style>
  img {
    width: 1.5em;
    height: 1.5em;
  }

  h2 {
    display: grid;
    align-items: center;
    min-height: 2.4em;
    font-size: clamp(var(--text-l), 3.2dvh, var(--text-xl));
    text-wrap: balance;
  }

  .beside {
    min-height: var(--target);
  }

  .puzzles {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: clamp(2px, 2vw - 4px, var(--space-1));
    margin-bottom: var(--space-1);
  }

  .puzzles button {
    display: grid;
    justify-items: center;
    align-content: center;
    min-width: 0;
    min-height: var(--target);
    padding-block: clamp(2px, 2dvh - 8px, var(--space-2));
    border-radius: var(--radius-control);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: min(var(--text-m), 4.4vw);
    font-weight: 600;
    line-height: 1.2;
  }

  .puzzles [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  i {
    display: grid;
    align-items: center;
    width: clamp(24px, 9dvh - 28px, 52px);
    aspect-ratio: 1;
  }

  @media (max-height: 400px) {
    i {
      display: none;
    }
  }
</style>
