import { MediaQuery } from 'svelte/reactivity';

/** A screen so small that it shows one thing at a time. Style sheets repeat this query. */
export const phone = new MediaQuery('(max-width: 620px), (max-height: 520px)');

/** A window with room for the whole net and its answer side by side. */
export const wide = new MediaQuery('(min-width: 960px) and (min-height: 521px)');
