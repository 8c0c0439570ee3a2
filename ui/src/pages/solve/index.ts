import { pageEntry } from '../shared/page';
import { Solve } from './solve.svelte';
import SolvePage from './SolvePage.svelte';

export const solve = pageEntry({
  State: Solve,
  View: SolvePage,
});
