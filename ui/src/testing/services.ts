// A stand-in for Rust, for tests. It turns cubes by Rust's own permutations, and solves a cube by
// undoing the moves that made it.

import {
  refusal,
  type Backend,
  type Colours,
  type CubeSource,
  type JobEvent,
  type JobRequest,
  type NewSolve,
  type Review,
  type Saved,
  type SetUp,
  type Puzzle,
  type Solution,
  type Step,
  type TimesView,
} from '../backend';
import { Outbox } from '../pages/shared/outbox.svelte';
import type { Page, Services } from '../pages/shared/page';
import { Scanner } from '../pages/shared/scan/scanner.svelte';
import { Notices } from '../state/notices.svelte';
import { puzzles } from '../state/puzzles';
import { Queue } from '../state/queue';
import { say } from '../words';
import { FACTS, layoutOf, SOURCES } from './facts';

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
  const [layout, sources] = [layoutOf(puzzles.of(colours)), SOURCES[puzzles.of(colours)]];
  return movesIn(text).map((notation) => {
    const [move, before] = [layout.moves.find((each) => each.notation === notation), colours];
    if (!move)
      throw { ...refusal('notation-not-a-move', { part: notation, at: 1 }), code: 'notation' };
    colours = (sources?.[notation] ?? []).map((from) => before[from] ?? null);
    return { ...move, before, after: colours, solved: isSolved(colours) };
  });
}

export function cubeAfter(moves: string, puzzle: Puzzle = '3x3'): Colours {
  const { colours } = layoutOf(puzzle).solved;
  return stepsFrom(colours, moves).at(-1)?.after ?? colours;
}

export function solutionOf(colours: Colours, notation: string, optimal = false): Solution {
  const steps = stepsFrom(colours, notation);
  return { notation, steps, length: steps.length, optimal, microseconds: 1, alternatives: [] };
}

export function solved(
  kind: 'progress' | 'done',
  solution: Solution | null,
  atLeast = 0,
): JobEvent {
  return { kind, report: { kind: 'solve', solution, atLeast, building: null } };
}

/** What a page finds at the next start. */
export function savedBy({ document }: Page): Partial<Saved> {
  return document ? { [document.name]: JSON.parse(JSON.stringify(document.data)) } : {};
}

export class TestServices {
  readonly services: Services;
  clipboard = '';
  /** The scrambles that random cubes come from, in turn. */
  scrambles = ["R U2 F'", "F R2 U'", "U F2 R' U"];
  /** A first solution comes by itself, and the test tells all else. */
  readonly jobs: { request: JobRequest; hear(event: JobEvent): void }[] = [];
  readonly cancelled: JobRequest[] = [];
  readonly keptSolves: NewSolve[] = [];

  readonly #solutions = new Map<string, string>();

  constructor(overrides: Partial<Backend> = {}) {
    const notices = new Notices();
    const backend = { ...this.#backend(), ...overrides } as Backend;
    this.services = {
      backend,
      solveLog: new Outbox((solve) => backend.keepSolve(solve)),
      learnerLog: new Outbox((change) => backend.changeLearner(change)),
      scanner: new Scanner(backend, FACTS.photos),
      timerRules: FACTS.timer,
      analysis: FACTS.analysis,
      photos: FACTS.photos,
      notices,
      queue: new Queue((error) => notices.fail(error)),
    } as Services;
  }

  get notice(): string | undefined {
    const { current } = this.services.notices;
    return current ? say(current.message) : undefined;
  }

  /** Settles when everything that has been asked for is done. */
  async settled(): Promise<void> {
    const { queue } = this.services;
    for (let seen; seen !== queue.added;) {
      seen = queue.added + 1;
      await queue.add(() => {});
    }
  }

  #drawn(source: CubeSource): Omit<SetUp, 'cube'> & { colours: Colours } {
    if (source.kind === 'stickers')
      return { colours: source.colours, scramble: source.scramble, faceTurns: null };
    if (source.kind === 'text')
      return {
        colours: this.#scrambled(source.puzzle, source.text),
        scramble: null,
        faceTurns: null,
      };
    const [scramble = '', ...later] = this.scrambles;
    this.scrambles = [...later, scramble];
    return { colours: this.#scrambled(source.puzzle, scramble), scramble, faceTurns: null };
  }

  #scrambled(puzzle: Puzzle, scramble: string): Colours {
    const inverse = (move: string): string =>
      move.endsWith('2') ? move : `${move}'`.replace("''", '');
    const colours = cubeAfter(scramble, puzzle);
    this.#solutions.set(colours.join(), movesIn(scramble).reverse().map(inverse).join(' '));
    return colours;
  }

  #solve(colours: Colours): Solution {
    const moves = this.#solutions.get(colours.join());
    if (moves === undefined) throw new Error('No solution is known.');
    return solutionOf(colours, moves, puzzles.of(colours) === '2x2');
  }

  #backend(): Partial<Backend> {
    const review = async (entered: Colours): Promise<Review> => ({
      entered,
      colours: entered,
      problem: null,
      needsConfirming: false,
      isParity: false,
    });
    const setUp = async (source: CubeSource): Promise<SetUp> => {
      const { colours, ...origin } = this.#drawn(source);
      const cube = { ...layoutOf(puzzles.of(colours)).solved, colours, solved: isSolved(colours) };
      return { cube, ...origin };
    };
    return {
      review,
      setUp,
      loadCube: async (source) => {
        const { colours, ...origin } = this.#drawn(source);
        const review = await this.services.backend.review(colours, null);
        return { puzzle: puzzles.of(colours), review, ...origin };
      },
      examine: async (source) => ({
        ...(await setUp(source)),
        sides: [],
        diagonals: [],
        rarity: { isFew: true, oneIn: 1 },
      }),
      playMoves: async (colours, text) => {
        const steps = stepsFrom(colours, text);
        const skipped = steps.splice(0, steps.length - 200).map(({ notation }) => notation);
        return { skipped, steps, faceTurns: null, progress: null };
      },
      pastedAlgorithm: async () => null,
      keepSolve: async (solve) => (this.keptSolves.push(solve), {} as TimesView),
      retrace: async (start, moves) => ({ steps: stepsFrom(start, moves), lesson: null }),
      solveNow: async (colours) => this.#solve(colours),
      startJob: async (request: JobRequest, listener: unknown) => {
        const hear = listener as (event: JobEvent) => void;
        this.jobs.push({ request, hear });
        if (request.kind !== 'solve' || request.prove) return;
        const solution = this.#solve(request.colours);
        hear(solved(solution.optimal ? 'done' : 'progress', solution));
      },
      cancelJob: async (request) => void this.cancelled.push(request),
      readClipboardPicture: async () => null,
      readClipboard: async () => this.clipboard,
      writeClipboard: async (text) => void (this.clipboard = text),
    };
  }
}
