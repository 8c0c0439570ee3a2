import { message, type Backend, type TableOffer } from '../../backend';
import type { Notices } from '../../state/notices.svelte';

/** The table that makes proofs fast. It is offered with its size and time, and never built unasked. */
export class LargeTable {
  offer: TableOffer | null = $state.raw(null);
  /** How far it is, while it is being built. */
  percent: number | null = $state(null);

  readonly #backend: Backend;
  readonly #notices: Notices;

  constructor(backend: Backend, notices: Notices) {
    this.#backend = backend;
    this.#notices = notices;
  }

  async refresh(): Promise<void> {
    this.offer = await this.#backend.tableOnOffer().catch(() => null);
  }

  build(): void {
    if (this.percent !== null) return;
    this.percent = 0;
    this.#backend.startJob({ kind: 'table' }, async (event) => {
      if (event.kind === 'progress') return void (this.percent = event.report.percent);
      if (event.kind === 'done') this.#notices.flash(message('offer-ready'));
      if (event.kind === 'failed') this.#notices.fail(event.problem);
      await this.refresh();
      this.percent = null;
    });
  }

  cancel(): void {
    this.#backend.cancelJob({ kind: 'table' }).catch((error: unknown) => this.#notices.fail(error));
  }
}
