// What each key means on a simulated cube.

import type { Cue, View } from '../../../scene/cues';
import { opposite, straightAt } from '../../../scene/views';
import { digitOf, letterOf, type Key } from '../../../widgets/keys';
import { atDepth } from './depth';
import { bindings, keyName } from './keyLayouts';

export type Command =
  | 'next'
  | 'back'
  | 'play'
  | 'solve'
  | 'hint'
  | 'hiddenFaces'
  | 'help'
  | 'escape'
  | 'deeper'
  | 'shallower';

const ORBIT_DEGREES = 15;
const ZOOM_FACTOR = 1.15;

const COMMANDS: Record<string, Command> = {
  ' ': 'next',
  Backspace: 'back',
  Enter: 'solve',
  Escape: 'escape',
  '?': 'help',
  ']': 'deeper',
  PageDown: 'deeper',
  '[': 'shallower',
  PageUp: 'shallower',
  p: 'play',
  h: 'hint',
  v: 'hiddenFaces',
};

/** The arrow keys stand for the numpad's. */
const DIGITS: Record<string, number> = {
  ArrowLeft: 4,
  ArrowRight: 6,
  ArrowUp: 8,
  ArrowDown: 2,
  Home: 5,
};

/** A cue for the scene, or a command for the page. */
export function meaningOf(
  event: Key & Pick<Event, 'timeStamp'>,
  view: View,
  depth = 1,
): Cue | Command | null {
  if (event.ctrlKey || event.metaKey) return null;
  const name = keyName(event);
  const notation = bindings().find(([key]) => key === name)?.[1];
  if (notation)
    return { kind: 'move', notation: atDepth(notation, depth), timeMs: event.timeStamp };
  if (event.altKey) return null;
  const command = COMMANDS[letterOf(event) ?? event.key] ?? null;
  // Without Num Lock, the numpad's 3 and 9 are called Page Down and Page Up.
  const camera = cameraCue(event, view);
  return event.code.startsWith('Numpad') ? (camera ?? command) : (command ?? camera);
}

function cameraCue(event: Key, view: View): Cue | null {
  const orbit = (right: number, up: number): Cue => ({
    kind: 'orbit',
    by: { yaw: right * ORBIT_DEGREES, pitch: up * ORBIT_DEGREES },
    eased: true,
  });
  if (['+', '='].includes(event.key)) return { kind: 'zoom', factor: ZOOM_FACTOR };
  if (event.key === '-' && !/^Digit/.test(event.code))
    return { kind: 'zoom', factor: 1 / ZOOM_FACTOR };
  const byDigit: Cue[] = [
    { kind: 'home' },
    { kind: 'look', view: straightAt('F') },
    orbit(0, -1),
    { kind: 'look', view: straightAt('R') },
    orbit(-1, 0),
    { kind: 'home' },
    orbit(1, 0),
    { kind: 'look', view: straightAt('U') },
    orbit(0, 1),
    { kind: 'look', view: opposite(view) },
  ];
  return byDigit[digitOf(event) ?? DIGITS[event.key] ?? -1] ?? null;
}
