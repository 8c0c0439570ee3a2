import { pageEntry } from '../shared/page';
import { Learn } from './learn.svelte';
import LearnPage from './LearnPage.svelte';

export const learn = pageEntry({ State: Learn, View: LearnPage });
