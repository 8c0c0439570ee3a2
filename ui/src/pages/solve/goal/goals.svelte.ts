import type {
  Backend,
  Colour,
  Colours,
  EventOf,
  Goal,
  GoalTarget,
  Pattern,
  Problem,
  Way,
} from '../../../backend';
import { puzzles } from '../../../state/puzzles';
import { savedText } from '../../../state/savedText';
import type { Links, Services } from '../../shared/page';
import { isSameCube } from '../../shared/stickers';

const PLAIN: Goal = {
  target: { kind: 'solved' },
  side: null,
  painted: null,
  moves: '',
  metric: 'htm',
  count: 1,
};

/** The goal of the cube on Solve, and the search for ways to it, which runs while it is shown. */
export class Goals {
  goal: Goal = $state.raw(PLAIN);
  /** The cube, while it is shown. */
  start: Colours | null = $state.raw(null);
  /** Whether it is shown as soon as there is a whole cube. */
  isWanted = $state(false);
  patterns: Pattern[] = $state.raw([]);
  /** The chosen pattern, or else the solved cube, in the user's colours. */
  picture: Colours = $state.raw([]);
  ways: Way[] = $state.raw([]);
  problem: Problem | null = $state.raw(null);
  search: 'waiting' | 'running' | 'stopped' | 'done' = $state('waiting');
  /** It is proved that no further way is shorter than this. */
  atLeast = $state(0);
  /** The percentage of a table that the search waits for. */
  building: number | null = $state(null);
  /** How many ways were just copied. A notice would be behind the dialog. */
  copied = $state(0);

  readonly #services: Services;
  readonly #backend: Backend;
  #cube: Colours | null = null;
  /** Only the newest job is listened to. */
  #job = 0;

  constructor(services: Services) {
    this.#services = services;
    this.#backend = services.backend;
  }

  get saved(): { goal?: Goal } {
    const { goal } = this;
    return goal === PLAIN ? {} : { goal: { ...goal, moves: savedText(goal.moves) } };
  }

  /** The goal, unless it was set for the other puzzle. */
  get target(): GoalTarget {
    const { target, painted } = this.goal;
    const fits = {
      solved: true,
      part: this.picture.length > 0 && puzzles.can(puzzles.of(this.picture), 'namedGoals'),
      pattern: this.patterns.some(
        ({ notation }) => target.kind === 'pattern' && notation === target.notation,
      ),
      painted: painted?.length === this.picture.length,
    };
    return fits[target.kind] ? target : PLAIN.target;
  }

  /** Hears of the page's cube, which is nothing unless it can be solved. It runs on the queue. */
  async update(cube: Colours | null = this.#cube): Promise<void> {
    this.#cube = cube;
    const start = this.isWanted ? cube : null;
    if (start && this.start && isSameCube(start, this.start)) return;
    await this.#forget();
    if (start) {
      this.patterns = await this.#backend.patterns(puzzles.of(start));
      this.picture = await this.#backend.patternOn(start, '');
      await this.#refresh(start);
    }
    this.start = start;
  }

  show(isWanted: boolean): Promise<void> {
    return this.#services.queue.add(() => {
      this.isWanted = isWanted;
      return this.update();
    });
  }

  change(change: Partial<Goal>): Promise<void> {
    return this.#services.queue.add(async () => {
      this.goal = { ...this.goal, ...change };
      if (this.start) await this.#refresh(this.start);
    });
  }

  /** Painting starts from what was painted before, or else from the picture that is shown. */
  choose(target: GoalTarget): Promise<void> {
    const isFresh = target.kind === 'painted' && this.goal.painted?.length !== this.picture.length;
    return this.change(isFresh ? { target, painted: this.picture } : { target });
  }

  /** Grey on grey gives the sticker its colour back. */
  paint(sticker: number, brush: Colour | null): Promise<void> {
    return this.#services.queue.add(async () => {
      const painted = [...(this.goal.painted ?? [])];
      painted[sticker] = brush ?? (painted[sticker] ? null : (this.picture[sticker] ?? null));
      this.goal = { ...this.goal, painted };
      await this.#forget();
    });
  }

  /** Moves that are still being typed are kept, but not searched with. */
  type(moves: string): void {
    this.goal = { ...this.goal, moves };
    this.#services.queue.add(() => this.#forget());
  }

  find(): Promise<void> {
    return this.#services.queue.add(async () => {
      if (this.start && this.search !== 'running') await this.#find(this.start);
    });
  }

  stop(): Promise<void> {
    return this.#services.queue.add(() => this.#stop());
  }

  follow({ notation }: Way, links: Links): Promise<void> {
    return this.#services.queue.add(async () => {
      if (!this.start) return;
      const { steps } = await this.#backend.retrace(this.start, notation, null);
      this.isWanted = false;
      await this.update();
      links.open('solve').takeSolution?.(steps, null);
    });
  }

  copy(ways: Way[]): Promise<void> {
    return this.#services.queue.add(async () => {
      await this.#backend.writeClipboard(ways.map((way) => way.notation).join('\n'));
      this.copied = ways.length;
    });
  }

  /** A target is painted a sticker at a time, so that search waits to be asked for. */
  async #refresh(start: Colours): Promise<void> {
    const { target } = this;
    await this.#forget();
    this.picture = await this.#backend.patternOn(
      start,
      target.kind === 'pattern' ? target.notation : '',
    );
    if (target.kind !== 'painted') await this.#find(start);
  }

  async #find(colours: Colours): Promise<void> {
    await this.#forget();
    const [job, goal] = [this.#job, { ...this.goal, target: this.target }];
    this.search = 'running';
    await this.#backend.startJob({ kind: 'goal', colours, goal }, (event) => {
      if (job === this.#job) this.#take(event);
    });
  }

  #take(event: EventOf<'goal'>): void {
    if (event.kind !== 'progress') this.search = event.kind === 'cancelled' ? 'stopped' : 'done';
    if (event.kind === 'failed') this.problem = event.problem;
    if (!('report' in event)) return;
    const { way, atLeast, building } = event.report;
    [this.atLeast, this.building] = [Math.max(this.atLeast, atLeast), building];
    if (way) this.ways = [...this.ways.filter(({ isProvisional }) => !isProvisional), way];
  }

  async #stop(): Promise<void> {
    this.#job++;
    if (this.search !== 'running') return;
    this.search = 'stopped';
    await this.#backend.cancelJob({ kind: 'goal', colours: this.picture, goal: this.goal });
  }

  async #forget(): Promise<void> {
    await this.#stop();
    [this.ways, this.problem, this.search] = [[], null, 'waiting'];
    [this.atLeast, this.building, this.copied] = [0, null, 0];
  }
}
