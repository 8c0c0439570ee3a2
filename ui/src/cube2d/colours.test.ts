import { expect, test } from 'vitest';

import { initials, inkOn } from './colours.svelte';
import { SCHEMES, settings } from '../state/settings.svelte';

const named = (...names) => (settings.scheme = names.map((name) => ({ name, hex: '#101010' })));

test('every colour gets a letter of its own, and the usual names keep theirs', () => {
  named('black', 'Red', 'green', 'pink', 'purple', 'blue');
  expect(initials().join('')).toBe('LRGPUB');
  named('', 'red', 'red', '?', '??', 'синий');
  expect(initials().join('')).toBe('WRE12С');
});

test('marks follow the scheme', () => {
  settings.scheme = SCHEMES.japanese;
  expect([inkOn('yellow'), inkOn('blue')]).toEqual(['#ffffff', '#000000']);
});
