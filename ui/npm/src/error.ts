/** A cube that may have been meant. */
export interface Suggestion {
  description: string;
  facelets: string;
}

/** A request that gives no result. */
export class UntwistError extends Error {
  override name = 'UntwistError';
  /** One of the command's error codes, such as `twisted_corner`. */
  code = 'internal';
  /** The suspect positions. */
  stickers: number[] = [];
  /** The likeliest first. */
  suggestions: Suggestion[] = [];
  /** The place of a mistake in some moves, in Unicode characters. */
  span?: [start: number, end: number];

  constructor(details: Partial<UntwistError>) {
    super(details.message);
    Object.assign(this, details);
  }
}
