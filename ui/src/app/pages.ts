import { analyse } from '../pages/analyse';
import { play } from '../pages/play';
import { solve } from '../pages/solve';

/** In the order of their tabs and of their keys. The first is home. */
export const PAGES = [solve, play, analyse] as const;
