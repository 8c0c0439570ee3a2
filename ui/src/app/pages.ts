import { analyse } from '../pages/analyse';
import { learn } from '../pages/learn';
import { play } from '../pages/play';
import { solve } from '../pages/solve';
import { timer } from '../pages/timer';

/** By the names of their places. */
export const PAGES = { solve, learn, play, timer, analyse };
