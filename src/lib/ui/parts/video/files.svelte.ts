import { SvelteMap } from 'svelte/reactivity';

/** The videos that the player has chosen since the page was loaded, by the `kilobytes` of their footage. */
export const videoFiles = new SvelteMap<number, File>();
