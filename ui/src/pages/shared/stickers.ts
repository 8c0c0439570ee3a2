import type { Colours, SavedRoute, Size, Step } from '../../backend';

export function sizeOf(colours: Colours): Size {
  const side = Math.sqrt(colours.length / 6);
  return `${side}x${side}` as Size;
}

export function isSameCube(one: Colours, other: Colours): boolean {
  return one.length === other.length && one.every((colour, at) => colour === other[at]);
}

export function savedRoute(steps: Step[], done: number): SavedRoute {
  const moves = steps.map((step) => step.notation).join(' ');
  return { start: steps[0]?.before ?? [], moves, done };
}
