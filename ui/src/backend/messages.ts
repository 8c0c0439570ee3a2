// Things to say, as values like Rust's. They become words only where they are shown.

import type { Argument, Message, Problem } from './bindings';
import type { MessageKey } from './keys';

export type { MessageKey };
export type Arguments = Record<string, Argument>;

export function message(key: MessageKey, values: Arguments = {}): Message {
  return { key, arguments: values };
}

/** Several sentences as one message. */
export function sentences(first: Message, ...more: Message[]): Message {
  return more.reduce((first, second) => message('sentences', { first, second }), first);
}

/** A problem of the interface's own, to throw as Rust's are thrown. */
export function refusal(key: MessageKey, values: Arguments = {}): Problem {
  return { code: 'refused', message: message(key, values), stickers: [], repairs: [] };
}

/** Whatever was thrown, as a problem that can be shown. */
export function problemOf(error: unknown): Problem {
  if (typeof error === 'object' && error && 'repairs' in error) return error as Problem;
  return refusal('verbatim', { text: error instanceof Error ? error.message : String(error) });
}
