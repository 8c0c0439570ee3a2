import { pageEntry } from '../shared/page';
import { Play } from './play.svelte';
import PlayPage from './PlayPage.svelte';

export const play = pageEntry({
  name: 'play',
  title: 'play-page',
  isFitted: true,
  State: Play,
  View: PlayPage,
});
