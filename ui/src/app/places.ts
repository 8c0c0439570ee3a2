import type { Place } from '../pages/shared/page';

/** In the order of their tabs. The first is home. */
export const PLACES = [
  { name: 'solve', title: 'solve-page', icon: 'net', digit: 1 },
  { name: 'learn', title: 'learn-page', icon: 'learn', digit: 5 },
  { name: 'play', title: 'play-page', icon: 'cube', digit: 2 },
  { name: 'timer', title: 'timer-page', icon: 'timer', digit: 4 },
  { name: 'analyse', title: 'analyse-page', icon: 'chart', digit: 3 },
] as const satisfies Place[];
