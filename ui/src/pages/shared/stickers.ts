import type { Colours, SavedRoute, Step } from '../../backend';

export function isSameCube(one: Colours, other: Colours): boolean {
  return one.length === other.length && one.every((colour, at) => colour === other[at]);
}

export function savedRoute(steps: Step[], done: number): SavedRoute {
  const moves = steps.map((step) => step.notation).join(' ');
  const route = { start: steps[0]?.before ?? [], moves, done };
  return endsUnsolved(steps) ? { ...route, endsUnsolved: true } : route;
}

/** Whether steps lead to a goal other than the solved cube. */
export function endsUnsolved(steps: Step[]): boolean {
  return steps.at(-1)?.solved === false;
}
