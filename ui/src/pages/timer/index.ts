import { pageEntry } from '../shared/page';
import { Timer } from './timer.svelte';
import TimerPage from './TimerPage.svelte';

export const timer = pageEntry({
  name: 'timer',
  title: 'timer-page',
  icon: 'timer',
  isFitted: true,
  State: Timer,
  View: TimerPage,
});
