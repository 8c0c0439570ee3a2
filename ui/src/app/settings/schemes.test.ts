import { beforeEach, expect, test } from 'vitest';

import { SCHEMES, settings } from '../../state/settings.svelte';
import { Schemes } from './schemes.svelte';

let schemes;
const names = () => settings.scheme.map(({ name }) => name).join(' ');
const OWN = 'white pink green yellow orange blue';
const CHANGED = 'black red green blue orange yellow';

function rename(at, name) {
  schemes.willEdit();
  settings.scheme[at].name = name;
}

beforeEach(() => {
  Object.assign(settings, { scheme: structuredClone(SCHEMES.usual), ownScheme: null });
  schemes = new Schemes();
  rename(1, 'pink');
  schemes.choose(SCHEMES.japanese);
  rename(0, 'black');
});

test('a change to a ready-made scheme leaves the own one, and going back to that can be undone', () => {
  expect([names(), schemes.chosen]).toEqual([CHANGED, null]);
  schemes.choose(SCHEMES.usual);
  schemes.choose(schemes.own);
  expect(names()).toBe(OWN);
  schemes.undo();
  expect(names()).toBe(CHANGED);
});

test('the own scheme is replaced only on request, and that can be undone', () => {
  schemes.replaceOwn();
  schemes.choose(SCHEMES.usual);
  schemes.choose(schemes.own);
  expect(names()).toBe(CHANGED);
  schemes.undo();
  schemes.choose(schemes.own);
  expect(names()).toBe(OWN);
});

test('a change to the own scheme is kept with it', () => {
  schemes.choose(schemes.own);
  rename(2, 'lime');
  schemes.choose(SCHEMES.usual);
  schemes.choose(schemes.own);
  expect(names()).toBe('white pink lime yellow orange blue');
});
