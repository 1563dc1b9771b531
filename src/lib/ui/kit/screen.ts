import { MediaQuery } from 'svelte/reactivity';

/** A phone, held either way, on which the rail holds what a desktop has room for in the panel. */
export const narrow = new MediaQuery('(max-width: 899px), (max-height: 500px)');
/** The panel lies under the field, not beside it. */
export const stacked = new MediaQuery('(max-width: 899px) and (orientation: portrait)');
/** A phone on its side, whose field is at its smallest. */
export const isSideways = (): boolean => narrow.current && !stacked.current;
/** A desktop with a column to spare beside the field and the panel. */
export const roomy = new MediaQuery('(min-width: 1200px) and (min-height: 501px)');
export const touchScreen = new MediaQuery('pointer: coarse');
/** On a phone, the panel may have been scrolled to, and the board with its tools left above. */
export const showBoard = (): void => scrollTo(0, 0);
/** On a phone, the panel's tabs may lie below the screen. */
export function showTabs(): void {
  if (narrow.current) document.querySelector('main [role=tablist]')?.scrollIntoView();
}
