import type { Persistence } from '../../backend';

/** Whether the browser may erase the user's solves. */
export class Safekeeping {
  isAtRisk = $state(false);

  readonly #persistence?: Persistence;
  #hasChecked = false;

  constructor(persistence?: Persistence) {
    this.#persistence = persistence;
  }

  get installsApart(): boolean {
    return this.#persistence?.installsApart ?? false;
  }

  /** For when there are solves to lose. The reason is on the screen while the browser asks. */
  async check(): Promise<void> {
    if (this.#hasChecked || !this.#persistence) return;
    this.#hasChecked = true;
    // Where storage is refused, each save says so already.
    this.isAtRisk = await this.#persistence.isAtRisk().catch(() => false);
    if (this.isAtRisk) this.isAtRisk = !(await this.#persistence.request().catch(() => false));
  }

  acceptRisk(): void {
    this.isAtRisk = false;
    this.#persistence?.acceptRisk();
  }
}
