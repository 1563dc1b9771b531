import { createContext } from 'svelte';

/** The width of a cell on the page, which a board tells whatever is drawn on it. */
export const [getCellPixels, setCellPixels] = createContext<() => number>();
