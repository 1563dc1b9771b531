<script lang="ts">
  const MILLISECONDS = 400;
  const PIXELS = 40;
  let last: { target: Element; at: number; x: number; y: number } | undefined;

  function note({ target, timeStamp, x, y }: MouseEvent): void {
    last = { target: target as Element, at: timeStamp, x, y };
  }

  function guard(event: PointerEvent): void {
    if (!last || last.target.isConnected) return;
    const isNear = Math.hypot(event.x - last.x, event.y - last.y) < PIXELS;
    if (isNear && event.timeStamp - last.at < MILLISECONDS) event.stopPropagation();
  }
</script>

<!-- The second half of a double tap on a button that has gone must not play the pair now under the finger. -->
<svelte:window onclickcapture={note} onpointerdowncapture={guard} />
