import { MediaQuery } from 'svelte/reactivity';

/** A screen so small that it shows one thing at a time. Style sheets repeat this query. */
export const phone = new MediaQuery('(max-width: 620px), (max-height: 520px)');
