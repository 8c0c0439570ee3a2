import { beforeEach, expect, test } from 'vitest';

import { message } from '../backend';
import { SCHEMES, settings } from '../state/settings.svelte';
import { nameOf, partsOf, t } from '.';
import { duration, grouped } from './format';
import { language, setSystemLanguages } from './languages';

beforeEach(() => {
  Object.assign(settings, { language: null, scheme: structuredClone(SCHEMES.usual) });
  setSystemLanguages([]);
});

const counted = (count, colour) => message('fault-stickers-of', { count, colour: { colour } });
const uneven = () =>
  t('fault-uneven-colours', {
    size: '3x3',
    each: 9,
    counts: [counted(10, 'yellow'), counted(7, 'blue'), counted(1000, 'red')],
  });

test('a colour in a message is the one that the user has there', () => {
  settings.scheme = SCHEMES.japanese;
  expect(uneven()).toContain('has 10 blue, 7 yellow and 1000 red.');
  settings.language = 'es';
  expect(uneven()).toContain('10 de color azul, 7 de color amarillo y 1000 de color rojo.');
});

test('a name of the user’s own stays as it is, and stays text', () => {
  settings.language = 'es';
  settings.scheme[0].name = '<b>{ $x }</b> snow';
  const parts = partsOf(message('solve-how-paint', { initials: nameOf('white') }));
  expect([parts.length, parts[1]]).toEqual([3, '<b>{ $x }</b> snow']);
});

test('the language is the chosen one, or else the first of the system’s that is spoken', () => {
  const spoken = (chosen, ...tags) => (
    (settings.language = chosen),
    setSystemLanguages(tags),
    language()
  );
  expect([
    spoken(null, 'fr', 'es-MX', 'en'),
    spoken('en', 'es'),
    spoken('tlh', 'es_ES'),
    spoken(null, 'C', 'es'),
    spoken(null, 'de'),
  ]).toEqual(['es', 'en', 'es', 'en', 'en']);
});

test('numbers take the separators of the language', () => {
  settings.language = 'es';
  expect([grouped('3674160'), duration(1250)]).toEqual(['3\u202F674\u202F160', '1,3 ms']);
});
