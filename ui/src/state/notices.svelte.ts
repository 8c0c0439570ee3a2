import { problemOf, sentences, type Message } from '../backend';

export interface Notice {
  message: Message;
  isError: boolean;
  /** Whether it stays until it is dismissed. */
  stays: boolean;
  offer?: Offer;
}

/** Something that one tap on a notice does. */
export interface Offer {
  label: Message;
  take(): void;
}

const CONFIRMATION_MS = 2500;

/** The one short message over the page. */
export class Notices {
  #latest: Notice | null = $state.raw(null);
  #standing: Notice | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get current(): Notice | null {
    return this.#latest ?? this.#standing;
  }

  /** For an offer that holds on every page. It comes back after other notices, until it is closed. */
  stand(message: Message, offer: Offer): void {
    this.#standing = { message, isError: false, stays: true, offer };
  }

  /** For a confirmation, which goes by itself. */
  flash(message: Message): void {
    this.#show({ message, isError: false, stays: false });
    this.#timer = setTimeout(() => this.dismiss(), CONFIRMATION_MS);
  }

  /** For what takes a while to read, such as a file's path. */
  tell(message: Message, offer?: Offer): void {
    this.#show({ message, isError: false, stays: true, offer });
  }

  /** Shows whichever of these there are. */
  warn(...warnings: (Message | null)[]): void {
    const [first, ...more] = warnings.filter((warning) => warning !== null);
    if (first) this.#show({ message: sentences(first, ...more), isError: true, stays: true });
  }

  fail(error: unknown): void {
    this.warn(problemOf(error).message);
  }

  /** Takes away a notice that what the user does next has outdated. */
  dismiss(): void {
    this.#show(null);
  }

  /** The user closes whichever notice is shown. */
  close(): void {
    if (this.#latest) this.dismiss();
    else this.#standing = null;
  }

  #show(notice: Notice | null): void {
    clearTimeout(this.#timer);
    this.#latest = notice;
  }
}
