import { problemOf, type Message } from '../backend';

/** One piece of work at a time in a dialog, which covers the page's notices and so has its own. */
export class Attempt {
  outcome: Message | null = $state.raw(null);
  isBusy = $state(false);

  async make(work: () => Promise<Message | null>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.outcome] = [true, null];
    this.outcome = await work().catch((error: unknown) => problemOf(error).message);
    this.isBusy = false;
  }
}
