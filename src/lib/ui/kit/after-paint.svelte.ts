/** Follows `read` once the frame is drawn, so that what hangs on it never holds up a move. */
export function afterPaint<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(read());
  $effect(() => {
    const value = read();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => (current = value));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });
  return {
    get current() {
      return current;
    }
  };
}
