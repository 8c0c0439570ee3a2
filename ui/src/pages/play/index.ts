import { pageEntry } from '../shared/page';
import { Play } from './play.svelte';
import PlayPage from './PlayPage.svelte';

export const play = pageEntry({
  State: Play,
  View: PlayPage,
});
