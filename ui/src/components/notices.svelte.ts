export interface Notice {
  text: string;
  isError: boolean;
  /** Whether it stays until it is dismissed. */
  stays: boolean;
  offer?: Offer;
}

/** Something that one tap on a notice does. */
export interface Offer {
  label: string;
  take(): void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const CONFIRMATION_MS = 2500;

/** The one short message at the foot of the window. */
export class Notices {
  current: Notice | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(text: string): void {
    this.dismiss();
    this.current = { text, isError: false, stays: false };
    this.#timer = setTimeout(() => this.dismiss(), CONFIRMATION_MS);
  }

  /** For news that takes a while to read, such as a file's path. */
  tell(text: string, offer?: Offer): void {
    this.dismiss();
    this.current = { text, isError: false, stays: true, offer };
  }

  fail(error: unknown): void {
    this.dismiss();
    this.current = { text: messageOf(error), isError: true, stays: true };
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.current = null;
  }
}
