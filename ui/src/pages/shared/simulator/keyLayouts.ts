// Which keys make which moves.

import type { KeyLayout } from '../../../backend';
import { settings } from '../../../state/settings.svelte';
import { letterOf, type Key } from '../../../widgets/keys';

export type Binding = [key: string, notation: string];

const bothWays = (modifier: string, letter: string, move: string): Binding[] => [
  [modifier + letter, move],
  [`${modifier}Shift+${letter}`, `${move}'`],
];

const USUAL: Binding[] = [
  ...[...'UDLRFBMESxyz'].flatMap((move) => bothWays('', move.toUpperCase(), move)),
  ...[...'UDLRFB'].flatMap((face) => bothWays('Alt+', face, `${face}w`)),
];

/** Row by row, as they lie on the keyboard. */
const CSTIMER = `
  1=S' 2=E 5=M 6=M 9=E' 0=S
  Q=z' W=B E=L' R=Lw' T=x Y=x U=Rw I=R O=B' P=z
  A=y' S=D D=L F=U' G=F' H=F J=U K=R' L=D' ;=y
  Z=Dw X=M' C=Uw' V=Lw B=x' N=x' M=Rw' ,=Uw .=M' /=Dw'`
  .trim()
  .split(/\s+/)
  .map((pair) => pair.split('=') as Binding);

/** Keys that the page or a dialog needs, and those that only modify others. */
const RESERVED =
  /^( |Backspace|Enter|Escape|Tab|\?|Shift|Alt|AltGraph|Control|Meta|CapsLock|Dead)$/;

export function bindings(layout: KeyLayout = settings.keyLayout ?? 'usual'): Binding[] {
  return { usual: USUAL, cstimer: CSTIMER, own: settings.ownKeys ?? USUAL }[layout];
}

/** Such as `R`, `Shift+R` or `;`. A key that cannot be bound has none. */
export function keyName(event: Key): string | null {
  const letter = letterOf(event) ?? (event.altKey ? letterUnderOption(event) : null);
  if (event.ctrlKey || event.metaKey || (!letter && RESERVED.test(event.key))) return null;
  const other = /^Numpad/.test(event.code) ? event.code : /^Digit(\d)$/.exec(event.code)?.[1];
  const modifiers = (event.altKey ? 'Alt+' : '') + (event.shiftKey ? 'Shift+' : '');
  return modifiers + (letter?.toUpperCase() ?? other ?? event.key);
}

/** Gives a move this key and no other, or none. The user's own keys start from those in use. */
export function bind(notation: string, key: string | null): void {
  const others = bindings().filter(([otherKey, move]) => move !== notation && otherKey !== key);
  settings.ownKeys = key === null ? others : [...others, [key, notation]];
  settings.keyLayout = 'own';
}

/** On macOS, Option turns a letter into some other character. Only the old key code keeps its name. */
function letterUnderOption({ keyCode, code }: Key): string | null {
  const named = String.fromCharCode(keyCode);
  return /[A-Z]/.test(named) ? named : (/^Key(.)$/.exec(code)?.[1] ?? null);
}
