// A route, to and from its stored form.

import type { Backend, SavedRoute } from '../../../backend';
import { savedRoute } from '../stickers';
import type { Route } from './position';

export function toSavedRoute({ steps, done, half, lesson }: Route): SavedRoute {
  return { ...savedRoute(steps, done), half: half?.notation ?? null, course: lesson?.course };
}

export async function fromSavedRoute(
  { start, moves, done, half, course }: SavedRoute,
  backend: Pick<Backend, 'retrace'>,
): Promise<Route> {
  const { steps, lesson } = await backend.retrace(start, moves, course ?? null);
  const [made] = half ? (await backend.retrace(steps[done]?.before ?? [], half, null)).steps : [];
  return { steps, done, half: made ?? null, lesson: lesson ?? undefined };
}
