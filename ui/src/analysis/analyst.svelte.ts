import type {
  AnalysePage,
  Colours,
  Count,
  Estimate,
  Finding,
  Format,
  Metric,
  Question,
  Rule,
  Size,
} from '../backend';
import type { LargeTable } from '../components/largeTable.svelte';
import type { Page, Services } from '../components/page';
import { savedText } from '../components/savedText';
import { Inquiry } from './inquiry.svelte';
import { Specimen } from './specimen.svelte';

export type Method = 'sample' | 'tree';

/** The numbers of samples on offer. The second is the usual one. */
export const SAMPLES: Record<Method, number[]> = {
  sample: [1e8, 1e9, 1e11],
  tree: [1e6, 1e7, 1e9],
};

/** The parts of a question that name its topic. */
interface Topic {
  method: Question['method'];
  size?: Size;
  rule?: Rule;
  metric?: Metric;
}

/** Everything that a user can do on the Analyse page. Its jobs go on while another page is shown. */
export class Analyst implements Page {
  rule: Rule = $state('sides');
  /** The size that the estimates and the gallery are for. */
  size: Size = $state('3x3');
  metric: Metric = $state('htm');
  plans = $state({ sample: { samples: 1e9, seed: '' }, tree: { samples: 1e7, seed: '' } });
  gallery: Colours[] = $state.raw([]);
  readonly specimen: Specimen;

  readonly #services: Services;
  readonly #inquiries: Record<string, Inquiry> = {};
  #loading: Promise<void> | null = null;
  /** Jobs that ended with the app. They start again once the page is opened. */
  #interrupted: Question[] = $state.raw([]);

  constructor(services: Services) {
    this.#services = services;
    this.specimen = new Specimen(services);
    // Made now, because state that is created while a page is being drawn does not update it.
    this.#add({ method: 'hardness' });
    for (const metric of ['htm', 'qtm'] as const) this.#add({ method: 'pocket_hardness', metric });
    for (const method of ['exact', 'sample', 'tree'] as const)
      for (const size of ['2x2', '3x3'] as const)
        for (const rule of ['sides', 'diagonals'] as const) this.#add({ method, size, rule });
  }

  get largeTable(): LargeTable {
    return this.#services.largeTable;
  }

  get saved(): AnalysePage {
    const { rule, size, metric, plans } = this;
    const form = (method: Method): AnalysePage[Method] => ({
      samples: plans[method].samples,
      seed: savedText(plans[method].seed),
    });
    const running = Object.values(this.#inquiries).flatMap(({ asked }) => asked ?? []);
    running.push(...this.#interrupted);
    return { rule, size, metric, sample: form('sample'), tree: form('tree'), running };
  }

  restore({ rule, size, metric, sample, tree, running }: AnalysePage): void {
    Object.assign(this, { rule, size, metric, plans: { sample, tree } });
    this.#interrupted = running;
  }

  inquiry(topic: Topic): Inquiry {
    return this.#inquiries[nameOf(topic)] ?? this.#add(topic);
  }

  exactCount(size: Size): Count | null {
    const answer = this.inquiry({ method: 'exact', size, rule: this.rule }).finished?.answer;
    return answer?.kind === 'count' ? answer : null;
  }

  estimate(method: Method, size: Size): Estimate | null {
    const answer = this.inquiry({ method, size, rule: this.rule }).finding?.answer;
    return answer?.kind === 'estimate' ? answer : null;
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

  runEstimate(method: Method): void {
    const seed = this.plans[method].seed.normalize('NFKC').replace(/[\s,_]/g, '');
    if (/^\d*$/.test(seed) && BigInt(seed) < 2n ** 64n)
      this.run(this.#plan(method, this.size, seed));
    else
      this.#services.notices.fail(
        'A seed is a whole number below 2⁶⁴. Leave it empty for a random one.',
      );
  }

  choose(choice: Partial<Pick<Analyst, 'rule' | 'size' | 'metric'>>): void {
    Object.assign(this, choice);
    if (choice.size) this.drawGallery();
    this.#answerWhatIsOpen();
  }

  drawGallery(): Promise<void> {
    const { backend, queue } = this.#services;
    return queue.add(async () => void (this.gallery = await backend.gallery(this.size)));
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
    this.drawGallery();
    this.#answerWhatIsOpen();
  }

  paste = (): Promise<void> => this.specimen.paste();
  undo = (): Promise<void> => this.specimen.travel('undo');
  redo = (): Promise<void> => this.specimen.travel('redo');
  copyMoves = (): Promise<void> => this.specimen.copyScramble();
  copyCube = (): Promise<void> => this.specimen.copyStickers();
  handleKey = (): boolean => false;

  #add(topic: Topic): Inquiry {
    return (this.#inquiries[nameOf(topic)] = new Inquiry(this.#services));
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
      for (const finding of findings) this.inquiry(finding.question).finished ??= finding;
      if (warnings.length > 0) notices.fail(warnings.join(' '));
    } catch (error) {
      notices.fail(error);
    }
  }

  /** The headlines take a second or two, so they are worked out unasked, one after another. */
  async #answerWhatIsOpen(): Promise<void> {
    await this.#loading;
    const hardness: Question = { method: 'pocket_hardness', metric: this.metric };
    for (const question of [this.headline('2x2'), this.headline('3x3'), hardness]) {
      const { finding, progress } = this.inquiry(question);
      if (!finding && !progress) await this.run(question);
    }
  }
}

function nameOf({ method, size, rule, metric }: Topic): string {
  return [method, size, rule, metric].join();
}
