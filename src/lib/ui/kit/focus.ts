/** Gives an element the focus as it appears, without scrolling. A frame must not take it from the page around it. */
export function focus(element: HTMLElement): void {
  if (self === top || document.hasFocus()) element.focus({ preventScroll: true });
}
