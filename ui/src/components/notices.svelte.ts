export interface Notice {
  text: string;
  isError: boolean;
}

const CONFIRMATION_MS = 2500;

/** The one short message at the foot of the window. An error stays until it is dismissed. */
export class Notices {
  current: Notice | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(text: string): void {
    this.dismiss();
    this.current = { text, isError: false };
    this.#timer = setTimeout(() => this.dismiss(), CONFIRMATION_MS);
  }

  fail(error: unknown): void {
    this.dismiss();
    this.current = { text: error instanceof Error ? error.message : String(error), isError: true };
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.current = null;
  }
}
