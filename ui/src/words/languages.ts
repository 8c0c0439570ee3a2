// The catalogues in `locales`, and which of them is in use.

import { FluentBundle, FluentResource } from '@fluent/bundle';

import { settings } from '../state/settings.svelte';

/** What `<b>` and `</b>` become. Only a catalogue's own text is changed, never an argument. */
export const EMPHASIS = '\uE000';

const FILES = import.meta.glob<string>(['../../../locales/*/*.ftl', '!**/{command,help}.ftl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const tagOf = (path: string): string => path.split('/').at(-2) ?? '';

export const LANGUAGES: readonly string[] = [...new Set(Object.keys(FILES).map(tagOf))];

const bundles = new Map<string, FluentBundle>();
let systemLanguage = 'en';

export function setSystemLanguages(tags: readonly string[]): void {
  const languages = tags.map((tag) => tag.replace(/[-_].*/, '').replace(/^(C|POSIX)$/, 'en'));
  systemLanguage = languages.find((each) => LANGUAGES.includes(each)) ?? 'en';
}

export function language(): string {
  return LANGUAGES.find((tag) => tag === settings.language) ?? systemLanguage;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A language's bundle, with the file that has this key. Reading all files would delay the first screen. */
export function bundleWith(key: string, tag: string): FluentBundle {
  const bundle = bundles.get(tag) ?? emptyBundle(tag);
  bundles.set(tag, bundle);
  if (bundle.hasMessage(key)) return bundle;
  for (const [path, text] of Object.entries(FILES))
    if (tagOf(path) === tag && `\n${text}`.includes(`\n${key} =`))
      bundle.addResource(new FluentResource(text));
  return bundle;
}

function emptyBundle(tag: string): FluentBundle {
  return new FluentBundle(tag, {
    useIsolating: false,
    functions: { CAPITAL: ([text]) => capitalised(String(text)) },
    transform: (text) => text.replace(/<\/?b>/g, EMPHASIS),
  });
}
