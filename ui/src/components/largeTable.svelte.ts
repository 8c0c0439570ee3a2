import type { Backend, TableOffer } from '../backend';
import type { Notices } from './notices.svelte';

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

  async build(): Promise<void> {
    if (this.percent !== null) return;
    this.percent = 0;
    try {
      const isBuilt = await this.#backend.buildTable((percent) => {
        if (this.percent !== null) this.percent = percent;
      });
      if (isBuilt) this.#notices.say('The table is ready, and the next proof will use it.');
    } catch (error) {
      this.#notices.fail(error);
    }
    await this.refresh();
    this.percent = null;
  }

  cancel(): void {
    this.#backend.cancelTable().catch((error: unknown) => this.#notices.fail(error));
  }
}
