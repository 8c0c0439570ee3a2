import { expect, test } from 'vitest';

import { appKey, letterOf, pageKey } from './keys';

const press = (key, code, modifiers = {}) => ({ key, code, ...modifiers });

test('letters go by name on Latin layouts and by position on others', () => {
  expect(letterOf(press('w', 'KeyZ'))).toBe('w');
  expect(letterOf(press('W', 'KeyW'))).toBe('w');
  expect(letterOf(press('ц', 'KeyW'))).toBe('w');
  expect(letterOf(press(',', 'KeyW'))).toBeNull();
  expect(letterOf(press('ğ', 'KeyE'))).toBeNull();
  expect(letterOf(press('Dead', 'KeyE'))).toBeNull();
});

test('app keys take Ctrl or Cmd, and ignore Caps Lock', () => {
  expect(appKey(press('C', 'KeyC', { ctrlKey: true }))).toBe('copyMoves');
  expect(appKey(press('c', 'KeyC', { metaKey: true, shiftKey: true }))).toBe('copyCube');
  expect(appKey(press('м', 'KeyV', { ctrlKey: true }))).toBe('paste');
  expect(appKey(press('Z', 'KeyZ', { ctrlKey: true, shiftKey: true }))).toBe('redo');
  expect(appKey(press('v', 'KeyV'))).toBeNull();
  expect(appKey(press('v', 'KeyV', { ctrlKey: true, altKey: true }))).toBeNull();
});

test('pages are chosen by the place of a digit, so French keyboards need no Shift', () => {
  expect(pageKey(press('é', 'Digit2', { ctrlKey: true }))).toBe(2);
  expect(pageKey(press('End', 'Numpad1', { metaKey: true }))).toBe(1);
  expect(pageKey(press('2', 'Digit2'))).toBeNull();
});
