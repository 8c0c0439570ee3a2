// A stand-in for Rust, for tests. It turns cubes by Rust's own permutations, and solves a cube by
// undoing the moves that made it.

import { Notices } from '../components/notices.svelte';
import type { Services } from '../components/page';
import { Queue } from '../components/queue';
import { GEOMETRY } from '../scene/testing';
import type { Backend, Colours, PlayCube, Size, Solution, SolveEvent, Step } from '.';

const sizeOf = (colours: Colours): Size => (colours.length === 24 ? '2x2' : '3x3');

function isSolved(colours: Colours): boolean {
  const perFace = colours.length / 6;
  return colours.every((colour, at) => colour === colours[at - (at % perFace)]);
}

/** Moves with single spaces, or one group of them with a number after it. */
function movesIn(text: string): string[] {
  const [, group = text, times = '1'] = /^\((.*)\)(\d+)$/.exec(text) ?? [];
  return `${group} `.repeat(Number(times)).split(' ').filter(Boolean);
}

export function stepsFrom(colours: Colours, text: string): Step[] {
  const { layout, sources } = GEOMETRY[sizeOf(colours)];
  return movesIn(text).map((notation) => {
    const [move, before] = [layout.moves.find((each) => each.notation === notation), colours];
    if (!move) throw new Error(`“${notation}” at character 1`, { cause: { code: 'notation' } });
    colours = (sources[notation] ?? []).map((from) => before[from] ?? null);
    return { ...move, before, after: colours, solved: isSolved(colours) };
  });
}

export function cubeAfter(moves: string, size: Size = '3x3'): Colours {
  const { colours } = GEOMETRY[size].layout.solved;
  return stepsFrom(colours, moves).at(-1)?.after ?? colours;
}

export function solutionOf(colours: Colours, notation: string, optimal = false): Solution {
  const steps = stepsFrom(colours, notation);
  return { notation, steps, length: steps.length, optimal, microseconds: 1, alternatives: [] };
}

export class TestServices {
  readonly services: Services;
  clipboard = '';
  /** The scrambles that random cubes come from, in turn. */
  scrambles = ["R U2 F'", "F R2 U'", "U F2 R' U"];
  /** Those who listen to searches that the test itself answers. */
  readonly searches: ((event: SolveEvent) => void)[] = [];
  readonly cancelled: Size[] = [];

  readonly #solutions = new Map<string, string>();

  constructor(overrides: Partial<Backend> = {}) {
    const notices = new Notices();
    this.services = {
      backend: { ...this.#backend(), ...overrides },
      layouts: { '2x2': GEOMETRY['2x2'].layout, '3x3': GEOMETRY['3x3'].layout },
      notices,
      queue: new Queue((error) => notices.fail(error)),
    } as Services;
  }

  get notice(): string | undefined {
    return this.services.notices.current?.text;
  }

  /** Settles when everything that has been asked for is done. */
  async settled(): Promise<void> {
    const { queue } = this.services;
    for (let seen; seen !== queue.added;) {
      seen = queue.added + 1;
      await queue.add(() => {});
    }
  }

  #scrambled(size: Size, scramble: string): Colours {
    const inverse = (move: string): string =>
      move.endsWith('2') ? move : `${move}'`.replace("''", '');
    const colours = cubeAfter(scramble, size);
    this.#solutions.set(colours.join(), movesIn(scramble).reverse().map(inverse).join(' '));
    return colours;
  }

  #solve(colours: Colours): Solution {
    const moves = this.#solutions.get(colours.join());
    if (moves === undefined) throw new Error('No solution is known.');
    return solutionOf(colours, moves, sizeOf(colours) === '2x2');
  }

  #backend(): Partial<Backend> {
    const playCube = (colours: Colours): PlayCube => ({
      ...GEOMETRY[sizeOf(colours)].layout.solved,
      colours,
      solved: isSolved(colours),
    });
    return {
      review: async (colours) => ({ colours, problem: null, needsConfirming: false }),
      readText: async (text, size) => ({
        size,
        colours: this.#scrambled(size, text),
        scramble: null,
      }),
      asFaceTurns: async (text) => (/^[^A-Z]+$/.test(text) ? text.toUpperCase() : null),
      randomCube: async (size) => {
        const [scramble = '', ...later] = this.scrambles;
        this.scrambles = [...later, scramble];
        return { size, colours: this.#scrambled(size, scramble), scramble };
      },
      playCube: async (colours) => playCube(colours),
      readPlayCube: async (text, size) => playCube(this.#scrambled(size, text)),
      playMoves: async (colours, text) => {
        const steps = stepsFrom(colours, text);
        const skipped = steps.splice(0, steps.length - 200).map(({ notation }) => notation);
        return { skipped, steps };
      },
      solveNow: async (colours) => this.#solve(colours),
      startSolve: async ({ colours, effort }, hear) => {
        if (effort === 'first') hear({ kind: 'done', solution: this.#solve(colours) });
        else this.searches.push(hear);
      },
      cancelSolve: async (size) => void this.cancelled.push(size),
      readClipboard: async () => this.clipboard,
      writeClipboard: async (text) => void (this.clipboard = text),
    };
  }
}
