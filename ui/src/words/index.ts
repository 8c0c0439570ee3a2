// Messages as sentences, in the user's language and with the user's names for the colours.

import { FluentNumber, type FluentVariable } from '@fluent/bundle';

import {
  message,
  type Argument,
  type Arguments,
  type Colour,
  type FaceLayout,
  type Message,
  type MessageKey,
} from '../backend';
import { EVERY_COLOUR, givenName } from '../state/settings.svelte';
import { bundleWith, EMPHASIS, language } from './languages';

/** The sentence for a key. */
export function t(key: MessageKey, values: Arguments = {}): string {
  return say(message(key, values));
}

export function say(said: Message, tag = language()): string {
  return partsOf(said, tag).join('');
}

/** A sentence in parts, of which every second one is emphasised. */
export function partsOf({ key, arguments: values }: Message, tag = language()): string[] {
  const bundle = bundleWith(key, tag);
  const pattern = bundle.getMessage(key)?.value;
  const variables = Object.entries(values).map(([name, value]) => [name, variableOf(value)]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(variables), []) : key;
  return text.split(EMPHASIS);
}

/** What the user calls a colour. The usual names are translated. */
export function nameOf(colour: Colour | null | undefined): string {
  if (!colour) return t('picture-blank');
  const name = givenName(colour);
  return EVERY_COLOUR.some((usual) => usual === name) ? t('colour', { colour: name }) : name;
}

export function faceName({ name }: Pick<FaceLayout, 'name'>): string {
  return t('face', { face: name });
}

/** A number as English writes it, with this language's separators. */
export function digits(english: string): string {
  return english.replace(/[,.]/g, (mark) => t(mark === ',' ? 'number-group' : 'number-point'));
}

function variableOf(value: Argument): FluentVariable {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return new FluentNumber(value, { useGrouping: false });
  if (Array.isArray(value)) {
    const [first = '', ...rest] = value;
    if (rest.length === 0) return variableOf(first);
    return t(rest.length === 1 ? 'list-last' : 'list-more', { first, rest });
  }
  if ('key' in value) return say(value);
  return value.colour ? nameOf(value.colour) : digits(value.digits);
}
