import { MediaQuery } from 'svelte/reactivity';

/** The phone layout, in which secondary panels go in tabs. */
export const narrow = new MediaQuery('(max-width: 899px)');
export const touchScreen = new MediaQuery('pointer: coarse');
