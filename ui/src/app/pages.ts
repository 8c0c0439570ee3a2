import { analyse } from '../pages/analyse';
import { play } from '../pages/play';
import { solve } from '../pages/solve';
import { timer } from '../pages/timer';

/** In the order of their tabs and of their keys. The first is home. */
export const PAGES = [solve, play, analyse, timer] as const;
