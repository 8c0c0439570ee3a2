<script lang="ts">
  import type { Layout, MessageKey, Move } from '../../../backend';
  import { say, t } from '../../../words';
  import { atDepth } from './depth';

  interface Props {
    layout: Layout;
    onmove: (notation: string, timeMs: number) => void;
    /** A move to show as chosen. */
    current?: string;
    /** The layer that the letters of the faces turn. */
    depth?: number;
  }

  const { layout, onmove, current, depth = 1 }: Props = $props();

  type Group = [name: MessageKey, letters: string[]];

  const OF_CUBES: Group[] = [
    ['play-pad-faces', ['U', 'D', 'L', 'R', 'F', 'B']],
    ['play-pad-slices', ['M', 'E', 'S', 'x', 'y', 'z']],
    ['play-pad-wide', ['Uw', 'Dw', 'Lw', 'Rw', 'Fw', 'Bw']],
  ];

  /** Another puzzle's own letters, six to a row: its capitals, and then its tips or rotations. */
  const groups = $derived.by((): Group[] => {
    if (layout.side) return OF_CUBES;
    const letters = (form: RegExp): string[] =>
      layout.moves
        .map(({ notation }) => notation)
        .filter((it) => form.test(it))
        .sort(byUse);
    const [turns, others] = [letters(/^[A-Z]+$/), letters(/^[a-z]$/)];
    const rest = others.length > 0 ? others : turns.slice(6);
    return [
      ['play-pad-faces', turns.slice(0, 6)],
      ['play-pad-others', rest],
    ];
  });

  function byUse(one: string, other: string): number {
    const rank = (letters: string): number =>
      10 * letters.length + 'UDLRFBXYZ'.indexOf(letters.charAt(0).toUpperCase());
    return rank(one) - rank(other);
  }

  /** Each letter that this cube has, clockwise, anticlockwise and by half. */
  function movesOf(letters: readonly string[]): Move[] {
    const wanted = letters
      .map((letter) => atDepth(letter, depth))
      .flatMap((letter) => [letter, `${letter}'`, `${letter}2`]);
    return wanted.flatMap((notation) => layout.moves.filter((move) => move.notation === notation));
  }
</script>

{#each groups as [name, letters] (name)}
  {const moves = $derived(movesOf(letters))}
  {#if moves.length > 0}
    <div
      role="group"
      aria-label={t(name)}
      style:--ways={moves.some(({ notation }) => notation.endsWith('2')) ? 3 : 2}
    >
      {#each moves as { notation, words } (notation)}
        <button
          type="button"
          title={say(words)}
          aria-label="{notation}: {say(words)}"
          data-move={notation}
          aria-current={notation === current}
          onclick={({ timeStamp }) => onmove(notation, timeStamp)}
        >
          {notation}
        </button>
      {/each}
    </div>
  {/if}
{/each}

<style>
  div {
    display: grid;
    grid-template-rows: repeat(var(--ways), var(--target));
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: clamp(2px, 0.5vw, 4px);
  }

  button {
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    font-size: var(--text-l);
    font-weight: 600;
  }

  button:active,
  [aria-current='true'] {
    background: var(--accent-wash);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--accent-wash);
    }
  }
</style>
