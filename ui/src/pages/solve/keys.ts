// What each key means on the Solve page.

import type { Colour } from '../../backend';
import { COLOURS, initialOf } from '../../cube2d/colours.svelte';
import { letterOf } from '../../widgets/keys';
import type { Entering } from './entering.svelte';

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Acts on a key, and says whether it was one of the page's. */
export function takeKey(event: KeyboardEvent, entering: Entering): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const withInitial = (key: string | null): Colour | undefined =>
    COLOURS.find((colour) => initialOf(colour) === key?.toUpperCase());
  const colour = withInitial(event.key) ?? withInitial(letterOf(event));
  const arrow = ARROWS[event.key];
  if (colour) entering.type(colour);
  else if (arrow) entering.moveBy(...arrow);
  else if (event.key === 'Backspace') entering.backspace();
  else if (event.key === 'Delete') entering.erase();
  else if (event.key === 'Enter') entering.solve();
  else return false;
  return true;
}
