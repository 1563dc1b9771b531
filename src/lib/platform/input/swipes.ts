/**
 * Attaches to a surface that follows a finger by itself, or with `sideways` only across the page.
 *
 * `touch-action` stops the page from scrolling, but Chromium still takes a quick swipe for a fling, and the next
 * tap for the one that stops it, which clicks nothing. A swipe whose moves are cancelled starts no fling.
 */
export const takeSwipes =
  (sideways: boolean = false) =>
  (surface: Element): (() => void) => {
    function ontouchstart(start: Event): void {
      const [from] = (start as TouchEvent).changedTouches;
      const lifted = new AbortController();
      const options = { passive: false, signal: lifted.signal };
      function cancel(move: Event): void {
        const [to] = (move as TouchEvent).changedTouches;
        const isAcross = Math.abs(to.clientX - from.clientX) > Math.abs(to.clientY - from.clientY);
        if (move.cancelable && (isAcross || !sideways)) move.preventDefault();
      }
      // A touch stays with what it began on, even a pair that has left the page since.
      from.target.addEventListener('touchmove', cancel, options);
      for (const type of ['touchend', 'touchcancel'])
        from.target.addEventListener(type, () => lifted.abort(), options);
    }
    surface.addEventListener('touchstart', ontouchstart, { passive: false });
    return () => surface.removeEventListener('touchstart', ontouchstart);
  };
