import {
  message,
  type Algorithm,
  type AnalysisChoices,
  type Colours,
  type Count,
  type EstimateForm,
  type Finding,
  type Format,
  type KeptFile,
  type Metric,
  type PageDocument,
  type Pasteboard,
  type Puzzle,
  type Question,
  type Rule,
  type Saved,
  type SavedGallery,
  type Size,
} from '../../backend';
import { puzzles } from '../../state/puzzles';
import { savedText } from '../../state/savedText';
import type { LargeTable } from '../shared/largeTable.svelte';
import { keepFile } from '../shared/files';
import type { Links, Page, Services } from '../shared/page';
import { Inquiry, type Subject } from './inquiry.svelte';
import { Examination } from './examination.svelte';

export type Method = 'sample' | 'tree';

/** How many cubes of each kind are added to the study at a time. */
export const MORE_OF_EACH = 10;

const randomSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** Everything that a user can do on the Analyse page. Its jobs go on while another page is shown. */
export class Analyse implements Page {
  rule: Rule = $state('sides');
  /** The size that the estimates and the gallery are for. */
  size = $state(puzzles.usual as Size);
  metric: Metric = $state('htm');
  plans: Record<Method, EstimateForm>;
  readonly examination: Examination;

  readonly #services: Services;
  readonly #inquiries: Inquiry[];
  /** The cubes that have been drawn for each size and rule. */
  #galleries: SavedGallery[] = $state.raw([]);
  #loading: Promise<void> | null = null;
  /** Jobs that ended with the app. They start again once the page is opened. */
  #interrupted: Question[] = $state.raw([]);

  constructor(services: Services) {
    this.#services = services;
    this.examination = new Examination(services);
    const form = (method: Method): EstimateForm => ({
      samples: this.choices[method].usual,
      seed: '',
    });
    this.plans = $state({ sample: form('sample'), tree: form('tree') });
    this.#inquiries = this.choices.topics.map((topic) => new Inquiry(topic, services));
  }

  get choices(): AnalysisChoices {
    return this.#services.analysis;
  }

  /** The puzzles whose every state is visited. */
  get surveyed(): Puzzle[] {
    return puzzles.able('exhaust');
  }

  /** The cubes whose count is only estimated. */
  get large(): Puzzle[] {
    return puzzles.able('estimate');
  }

  /** The cubes whose states can be counted. */
  get sizes(): Size[] {
    return puzzles.able('count') as Size[];
  }

  get largeTable(): LargeTable {
    return this.#services.largeTable;
  }

  /** How far from solved each 2x2 is, under the chosen rule and metric. */
  get pocketHardness(): Question {
    const method = this.rule === 'sides' ? 'pocket_hardness' : 'diagonal_pocket_hardness';
    return { method, metric: this.metric };
  }

  /** The study of the 3x3 under the chosen rule. */
  get study(): Subject {
    return { method: this.rule === 'sides' ? 'hardness' : 'diagonal_hardness' };
  }

  get gallery(): Colours[] {
    const isShown = ({ size, rule }: SavedGallery): boolean =>
      size === this.size && rule === this.rule;
    return this.#galleries.find(isShown)?.cubes ?? [];
  }

  get document(): PageDocument {
    const { rule, size, metric, plans } = this;
    const form = (method: Method): EstimateForm => ({
      samples: plans[method].samples,
      seed: savedText(plans[method].seed),
    });
    const running = this.#inquiries.flatMap(({ asked }) => asked ?? []);
    running.push(...this.#interrupted);
    const cubes = { galleries: this.#galleries, examined: this.examination.saved };
    const forms = { sample: form('sample'), tree: form('tree') };
    return { name: 'analyse', data: { rule, size, metric, ...forms, running, ...cubes } };
  }

  restore({ analyse }: Saved): void {
    if (!analyse) return;
    const { rule, size, metric, sample, tree, running, galleries = [], examined = null } = analyse;
    Object.assign(this, { rule, size, metric, plans: { sample, tree } });
    [this.#interrupted, this.#galleries] = [running, galleries];
    this.examination.restore(examined);
  }

  inquiry(subject: Subject): Inquiry {
    const inquiry = this.#inquiries.find((each) => each.isAbout(subject));
    if (!inquiry) throw new RangeError(`no topic is about ${JSON.stringify(subject)}`);
    return inquiry;
  }

  exactCount(size: Size): Count | null {
    const answer = this.inquiry({ method: 'exact', size, rule: this.rule }).finished?.answer;
    return answer?.kind === 'count' ? answer : null;
  }

  /** The topics like this one whose jobs are running out of sight, under other choices. */
  runningBeside(shown: Subject): Inquiry[] {
    const cardOf = ({ method, size }: Subject): string =>
      ['exact', 'distribution'].includes(method) ? method + size : method.replace('diagonal_', '');
    return this.#inquiries.filter(
      (each) => each.asked && cardOf(each.asked) === cardOf(shown) && !each.isAbout(shown),
    );
  }

  headline(size: Size): Question {
    return { method: 'exact', size, rule: this.rule };
  }

  /** A job that is running is never thrown away for another on its topic. Only Cancel stops it. */
  async run(question: Question): Promise<void> {
    const inquiry = this.inquiry(question);
    if (inquiry.asked) this.#services.notices.flash(message('job-cancel-first'));
    else await inquiry.run(question);
  }

  /** What is in a field for the seed: digits, nothing for a random one, or null if it is no seed. */
  seed(method: Method): string | null {
    const seed = this.plans[method].seed.normalize('NFKC').replace(/[\s,_]/g, '');
    return /^\d*$/.test(seed) && BigInt(seed) < 2n ** 64n ? seed : null;
  }

  runEstimate(method: Method): void {
    const seed = this.seed(method);
    if (seed !== null) this.run(this.#plan(method, seed));
  }

  /** Estimates each large cube in turn, until one is cancelled. */
  async estimateLarge(): Promise<void> {
    const inquiries = this.large.map((puzzle) => this.inquiry({ method: 'population', puzzle }));
    if (inquiries.some(({ asked }) => asked)) return;
    const open = inquiries.filter(({ finished }) => !finished);
    for (const inquiry of open.length > 0 ? open : inquiries) {
      await inquiry.run({ method: 'population', puzzle: inquiry.scope.size, seed: randomSeed() });
      if (inquiry.stop) return;
    }
  }

  async survey(puzzle: Puzzle): Promise<void> {
    await this.run({ method: 'puzzle_distribution', puzzle });
    if (!this.inquiry({ method: 'puzzle_distribution', puzzle }).stop)
      await this.run({ method: 'puzzle_hardness', puzzle });
  }

  /** Opens a state with no equal sides on Play. */
  playOne(puzzle: Puzzle, links: Links): Promise<void> {
    const { backend, queue } = this.#services;
    return queue.add(async () => {
      const { cube } = await backend.setUp({ kind: 'random', puzzle, rule: 'sides' });
      links.open('play').take?.(cube.colours);
    });
  }

  extendStudy(): void {
    const { partial, finished } = this.inquiry(this.study);
    const question = (partial ?? finished)?.question;
    if (question?.method === 'hardness' || question?.method === 'diagonal_hardness')
      this.run({ ...question, samples: question.samples + MORE_OF_EACH });
  }

  choose(choice: Partial<Pick<Analyse, 'rule' | 'size' | 'metric'>>): void {
    Object.assign(this, choice);
    if (this.gallery.length === 0) this.drawGallery();
    this.#answerWhatIsOpen();
  }

  drawGallery(): Promise<void> {
    const { backend, queue } = this.#services;
    const { size, rule } = this;
    return queue.add(async () => {
      const cubes = await backend.gallery(size, rule);
      const others = this.#galleries.filter((old) => old.size !== size || old.rule !== rule);
      this.#galleries = [...others, { size, rule, cubes }];
    });
  }

  export(finding: Finding, format: Format): Promise<void> {
    return this.save(this.#services.backend.exportFinding(finding, format));
  }

  async save(file: Promise<KeptFile>): Promise<void> {
    const { backend, notices } = this.#services;
    // The system's dialog stays open for as long as the user likes, so this keeps out of the queue.
    try {
      const saved = await keepFile(backend, await file);
      if (saved) notices.tell(saved);
    } catch (error) {
      notices.fail(error);
    }
  }

  enter(): void {
    if (this.#loading) return;
    this.#loading = this.#load();
    for (const question of this.#interrupted) this.run(question);
    this.#interrupted = [];
    this.examination.start();
    this.choose({});
  }

  algorithm = (): Promise<Algorithm> => this.examination.algorithm();
  paste = (from?: Pasteboard): Promise<void> => this.examination.paste(from);
  undo = (): Promise<void> => this.examination.travel('undo');
  redo = (): Promise<void> => this.examination.travel('redo');
  copyMoves = (): Promise<void> => this.examination.copyScramble();
  copyCube = (): Promise<void> => this.examination.copyStickers();

  #plan(method: Method, seed: string): Question {
    return {
      method,
      size: this.size,
      rule: this.rule,
      samples: this.plans[method].samples,
      seed: seed || randomSeed(),
    };
  }

  async #load(): Promise<void> {
    const { backend, notices } = this.#services;
    try {
      const { findings, warnings } = await backend.savedFindings();
      for (const finding of findings) this.inquiry(finding.question).recall(finding);
      notices.warn(...warnings);
    } catch (error) {
      // The network may be back by the next visit.
      this.#loading = null;
      notices.fail(error);
    }
  }

  /** The headlines take only seconds, so they are worked out unasked, one after another. */
  async #answerWhatIsOpen(): Promise<void> {
    await this.#loading;
    const next = [...this.sizes.map((size) => this.headline(size)), this.pocketHardness].find(
      (question) => this.inquiry(question).isOpen,
    );
    if (!next) return;
    await this.run(next);
    await this.#answerWhatIsOpen();
  }
}
