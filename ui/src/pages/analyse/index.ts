import { pageEntry } from '../shared/page';
import { Analyse } from './analyse.svelte';
import AnalysePage from './AnalysePage.svelte';

export const analyse = pageEntry({
  State: Analyse,
  View: AnalysePage,
});
