import { pageEntry } from '../shared/page';
import { Analyse } from './analyse.svelte';
import AnalysePage from './AnalysePage.svelte';

export const analyse = pageEntry({
  name: 'analyse',
  title: 'analyse-page',
  icon: 'chart',
  State: Analyse,
  View: AnalysePage,
});
