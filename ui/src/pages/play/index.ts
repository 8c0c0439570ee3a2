import { pageEntry } from '../shared/page';
import { Play } from './play.svelte';
import PlayPage from './PlayPage.svelte';

export const play = pageEntry({
  name: 'play',
  title: 'play-page',
  icon: 'cube',
  isFitted: true,
  State: Play,
  View: PlayPage,
});
