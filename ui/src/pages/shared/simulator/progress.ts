import { t } from '../../../words';
import { placeIn } from '../lesson';
import { isUnderWay, type Route } from './position';
import type { Simulator } from './simulator.svelte';

/** The place on a route, in words. */
export function progressOf(
  { cubes, playback: { opening, ending } }: Simulator,
  route: Route,
): string {
  const {
    lesson,
    done,
    steps: { length: count },
  } = route;
  if (cubes.isOrienting && !isUnderWay(route)) return t('play-get-ready');
  const ends = route.steps.flatMap(({ ends }) => ends ?? []);
  if (ending) return t('play-stage-done', { number: ends.indexOf(ending) + 1, count: ends.length });
  const stage = route.steps.find(({ ends }, at) => ends && at >= done)?.ends;
  if (stage && ends.length > 1)
    return t('play-stage-step', { title: stage.title, number: done + 1, count });
  if (!lesson) return t(done < count ? 'play-step' : 'play-all-done', { number: done + 1, count });
  const place = placeIn(lesson, done);
  if (!place) return t('learn-all-done');
  const [{ stages }, { title, steps }] = [lesson, place.stage];
  return opening
    ? t('learn-opening', { title, number: stages.indexOf(opening) + 1, count: stages.length })
    : t('learn-step', { title, number: steps.indexOf(place.step) + 1, count: steps.length });
}
