/** An attachment that gives an element the keys as it appears, and leaves the page where it is. */
export const focus = (element: HTMLElement): void => element.focus({ preventScroll: true });
