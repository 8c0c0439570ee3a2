import { pageEntry } from '../shared/page';
import { Timer } from './timer.svelte';
import TimerPage from './TimerPage.svelte';

export const timer = pageEntry({
  State: Timer,
  View: TimerPage,
});
