import { pageEntry } from '../shared/page';
import { Solve } from './solve.svelte';
import SolvePage from './SolvePage.svelte';

export const solve = pageEntry({
  name: 'solve',
  title: 'solve-page',
  icon: 'net',
  State: Solve,
  View: SolvePage,
});
