import { expect, test } from 'vitest';

import { initials, inkOn, inOwnNames } from './colours.svelte';
import { SCHEMES, settings } from './settings.svelte';

const named = (...names) => (settings.scheme = names.map((name) => ({ name, hex: '#101010' })));

test('every colour gets a letter of its own, and the usual names keep theirs', () => {
  named('black', 'Red', 'green', 'pink', 'purple', 'blue');
  expect(initials().join('')).toBe('LRGPUB');
  named('', 'red', 'red', '?', '??', 'синий');
  expect(initials().join('')).toBe('WRE12С');
});

test('messages and marks follow the scheme', () => {
  settings.scheme = SCHEMES.Japanese;
  expect(inOwnNames('Yellow for blue, entered')).toBe('Blue for yellow, entered');
  expect([inkOn('yellow'), inkOn('blue')]).toEqual(['#ffffff', '#000000']);
});
