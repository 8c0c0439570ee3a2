import { expect, test } from 'vitest';

import { settings } from '../../../state/settings.svelte';
import { bind } from './keyLayouts';
import { meaningOf } from './keys';

const meaning = (key, code, modifiers = {}) =>
  meaningOf({ key, code, ...modifiers }, { yaw: 0, pitch: 0 });

test.each([
  ['Caps Lock', 'R', 'KeyR', {}, 'R'],
  ['Caps Lock and Shift', 'r', 'KeyR', { shiftKey: true }, "R'"],
  ['Dvorak', 'u', 'KeyF', {}, 'U'],
  ['a German Z', 'z', 'KeyY', {}, 'z'],
  ['Russian', 'К', 'KeyR', { shiftKey: true }, "R'"],
  ['Greek with Alt', 'φ', 'KeyF', { altKey: true }, 'Fw'],
  ['Option on macOS', 'Dead', 'KeyU', { altKey: true, shiftKey: true }, "Uw'"],
  ['Option on a Dvorak Mac', '¨', 'KeyF', { altKey: true, keyCode: 85 }, 'Uw'],
  ['a French comma', ',', 'KeyM', {}, undefined],
  ['Ctrl', 'r', 'KeyR', { ctrlKey: true }, undefined],
])('%s', (_, key, code, modifiers, notation) => {
  expect(meaning(key, code, modifiers)?.notation).toBe(notation);
});

test('the numpad means the same with Num Lock on or off, and so does the top row', () => {
  const off = [
    'Insert',
    'End',
    'ArrowDown',
    'PageDown',
    'ArrowLeft',
    'Clear',
    'ArrowRight',
    'Home',
    'ArrowUp',
    'PageUp',
  ];
  off.forEach((key, digit) => {
    const on = meaning(String(digit), `Numpad${digit}`);
    expect(on).not.toBeNull();
    expect(meaning(key, `Numpad${digit}`)).toEqual(on);
    expect(meaning('à&é"\'(-è_ç'[digit], `Digit${digit}`)).toEqual(on);
  });
  expect(meaning('Home', 'Numpad7').view).toEqual({ yaw: 0, pitch: 90 });
});

test("csTimer's keys turn the cube, and a key can be moved from one move to another", () => {
  const moves = (keys) => [...keys].map((key) => meaning(key, '')?.notation);
  settings.keyLayout = 'cstimer';
  expect(moves('ijkfh;')).toEqual(['R', 'U', "R'", "U'", 'F', 'y']);
  expect(meaning('H', 'KeyH', { shiftKey: true })).toBe('hint');
  bind('R', 'J');
  expect(moves('ijk')).toEqual([undefined, 'R', "R'"]);
  settings.keyLayout = 'usual';
  expect(moves('rj')).toEqual(['R', undefined]);
});
