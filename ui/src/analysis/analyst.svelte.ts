import type {
  AnalysePage,
  Colours,
  Count,
  Finding,
  Format,
  Metric,
  Question,
  Rule,
  SavedGallery,
  Size,
} from '../backend';
import type { LargeTable } from '../components/largeTable.svelte';
import type { Page, Services } from '../components/page';
import { readStickers, savedText, writeStickers } from '../components/savedText';
import { Inquiry } from './inquiry.svelte';
import { Specimen } from './specimen.svelte';
import { keyOf, TOPICS, type Topic } from './topics';

export type Method = 'sample' | 'tree';

/** The numbers of samples on offer. The second is the usual one. */
export const SAMPLES: Record<Method, number[]> = {
  sample: [1e8, 1e9, 1e11],
  tree: [1e6, 1e7, 1e9],
};

/** How many cubes of each kind are added to the study at a time. */
export const MORE_OF_EACH = 10;

/** Everything that a user can do on the Analyse page. Its jobs go on while another page is shown. */
export class Analyst implements Page {
  rule: Rule = $state('sides');
  /** The size that the estimates and the gallery are for. */
  size: Size = $state('3x3');
  metric: Metric = $state('htm');
  plans = $state({ sample: { samples: 1e9, seed: '' }, tree: { samples: 1e7, seed: '' } });
  readonly specimen: Specimen;

  readonly #services: Services;
  readonly #inquiries: Record<string, Inquiry> = {};
  /** The cubes that have been drawn for each size and rule. */
  #galleries: SavedGallery[] = $state.raw([]);
  #loading: Promise<void> | null = null;
  /** Jobs that ended with the app. They start again once the page is opened. */
  #interrupted: Question[] = $state.raw([]);

  constructor(services: Services) {
    this.#services = services;
    this.specimen = new Specimen(services);
    // Made now, because state that is created while a page is being drawn does not update it.
    for (const topic of TOPICS) this.#add(topic);
  }

  get largeTable(): LargeTable {
    return this.#services.largeTable;
  }

  /** The rule that random cubes keep. Under diagonals, 3x3s are too rare to draw. */
  get drawnRule(): Rule {
    return this.size === '3x3' ? 'sides' : this.rule;
  }

  get gallery(): Colours[] {
    const isShown = ({ size, rule }: SavedGallery): boolean =>
      size === this.size && rule === this.drawnRule;
    return this.#galleries.find(isShown)?.cubes.map(readStickers) ?? [];
  }

  get saved(): AnalysePage {
    const { rule, size, metric, plans } = this;
    const form = (method: Method): AnalysePage[Method] => ({
      samples: plans[method].samples,
      seed: savedText(plans[method].seed),
    });
    const running = Object.values(this.#inquiries).flatMap(({ asked }) => asked ?? []);
    running.push(...this.#interrupted);
    const cubes = { galleries: this.#galleries, specimen: this.specimen.saved };
    return { rule, size, metric, sample: form('sample'), tree: form('tree'), running, ...cubes };
  }

  restore({ rule, size, metric, sample, tree, running, ...cubes }: AnalysePage): void {
    Object.assign(this, { rule, size, metric, plans: { sample, tree } });
    this.#interrupted = running;
    this.#galleries = cubes.galleries ?? [];
    this.specimen.restore(cubes.specimen ?? null);
  }

  inquiry(topic: Topic): Inquiry {
    return this.#inquiries[keyOf(topic)] ?? this.#add(topic);
  }

  exactCount(size: Size): Count | null {
    const answer = this.inquiry({ method: 'exact', size, rule: this.rule }).finished?.answer;
    return answer?.kind === 'count' ? answer : null;
  }

  /** The topics like this one whose jobs are running out of sight, under other choices. */
  runningBeside(shown: Topic): Topic[] {
    // The exact counts have a card for each size, and the other methods one for both.
    const hasSameCard = ({ method, size }: Topic): boolean =>
      method === shown.method && (method !== 'exact' || size === shown.size);
    return TOPICS.filter(
      (topic) => hasSameCard(topic) && keyOf(topic) !== keyOf(shown) && this.inquiry(topic).asked,
    );
  }

  /** The best way to count one size: exactly, where that can be done. */
  headline(size: Size): Question {
    const { rule } = this;
    return size === '3x3' && rule === 'diagonals'
      ? this.#plan('tree', size, '')
      : { method: 'exact', size, rule };
  }

  run(question: Question): Promise<void> {
    return this.inquiry(question).run(question);
  }

  /** What is in a field for the seed: digits, nothing for a random one, or null if it is no seed. */
  seed(method: Method): string | null {
    const seed = this.plans[method].seed.normalize('NFKC').replace(/[\s,_]/g, '');
    return /^\d*$/.test(seed) && BigInt(seed) < 2n ** 64n ? seed : null;
  }

  runEstimate(method: Method): void {
    const seed = this.seed(method);
    if (seed !== null) this.run(this.#plan(method, this.size, seed));
  }

  extendStudy(): void {
    const { partial, finished } = this.inquiry({ method: 'hardness' });
    const question = (partial ?? finished)?.question;
    if (question?.method === 'hardness')
      this.run({ ...question, samples: question.samples + MORE_OF_EACH });
  }

  choose(choice: Partial<Pick<Analyst, 'rule' | 'size' | 'metric'>>): void {
    Object.assign(this, choice);
    if (this.gallery.length === 0) this.drawGallery();
    this.#answerWhatIsOpen();
  }

  drawGallery(): Promise<void> {
    const { backend, queue } = this.#services;
    const { size, drawnRule: rule } = this;
    return queue.add(async () => {
      const cubes = (await backend.gallery(size, rule)).map(writeStickers);
      const others = this.#galleries.filter((old) => old.size !== size || old.rule !== rule);
      this.#galleries = [...others, { size, rule, cubes }];
    });
  }

  export(finding: Finding, format: Format): Promise<void> {
    const { backend, notices, queue } = this.#services;
    return queue.add(async () =>
      notices.tell(`Saved as ${await backend.exportFinding(finding, format)}`),
    );
  }

  enter(): void {
    if (this.#loading) return;
    this.#loading = this.#load();
    for (const question of this.#interrupted) this.run(question);
    this.#interrupted = [];
    this.specimen.start();
    this.choose({});
  }

  paste = (): Promise<void> => this.specimen.paste();
  undo = (): Promise<void> => this.specimen.travel('undo');
  redo = (): Promise<void> => this.specimen.travel('redo');
  copyMoves = (): Promise<void> => this.specimen.copyScramble();
  copyCube = (): Promise<void> => this.specimen.copyStickers();
  handleKey = (): boolean => false;

  #add(topic: Topic): Inquiry {
    return (this.#inquiries[keyOf(topic)] = new Inquiry(this.#services));
  }

  #plan(method: Method, size: Size, seed: string): Question {
    const random = String(crypto.getRandomValues(new Uint32Array(1))[0]);
    return {
      method,
      size,
      rule: this.rule,
      samples: this.plans[method].samples,
      seed: seed || random,
    };
  }

  async #load(): Promise<void> {
    const { backend, notices } = this.#services;
    try {
      const { findings, warnings } = await backend.savedFindings();
      for (const finding of findings) this.inquiry(finding.question).recall(finding);
      if (warnings.length > 0) notices.fail(warnings.join(' '));
    } catch (error) {
      notices.fail(error);
    }
  }

  /** The headlines take a second or two, so they are worked out unasked, one after another. */
  async #answerWhatIsOpen(): Promise<void> {
    await this.#loading;
    const hardness: Question = { method: 'pocket_hardness', metric: this.metric };
    const next = [this.headline('2x2'), this.headline('3x3'), hardness].find(
      (question) => this.inquiry(question).isOpen,
    );
    if (!next) return;
    await this.run(next);
    await this.#answerWhatIsOpen();
  }
}
