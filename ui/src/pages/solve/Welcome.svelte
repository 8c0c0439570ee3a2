<!-- The first screen. It is also shown before Rust has loaded, so it asks nothing of Rust. -->
<script lang="ts">
  import logo from '../../../../icons/icon.svg';
  import type { Puzzle } from '../../backend';
  import { SHOWCASE } from '../../backend/showcase';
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
  }

  const {
    links,
    puzzle,
    onpuzzle,
    onbegin,
    ongoon,
    isWaiting = false,
    isCovered = false,
  }: Props = $props();

  const shown = $derived(SHOWCASE.puzzles.find((each) => each.puzzle === puzzle));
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
    {#each SHOWCASE.puzzles as { puzzle: name, solid, colours } (name)}
      <button type="button" aria-pressed={name === puzzle} onclick={() => onpuzzle(name)}>
        <i><SolidPicture {solid} {colours} /></i>
        <span>{name}</span>
      </button>
    {/each}
  </div>
  <Button
    label={t('scan-mine')}
    icon="camera"
    look="primary"
    large
    onclick={() => onbegin('scan')}
  />
  <div class="beside">
    <Button label={t('solve-tap-in')} look="quiet" onclick={() => onbegin('tap')} />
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

  .puzzles {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }

  .puzzles button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: clamp(var(--space-1), 2dvh - 4px, var(--space-3));
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--text-l);
    font-weight: 600;
  }

  .puzzles [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  i {
    width: clamp(40px, 7dvh, 56px);
  }
</style>
