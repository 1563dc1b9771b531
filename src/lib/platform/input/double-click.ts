const PAUSE_MS = 500;
const MOUSE_REACH = 6;
const FINGER_REACH = 24;

let armed: AbortController | undefined;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Keeps the rest of a double click or tap from whatever has taken the place of the thing that `first` clicked.
 * `applies` is asked when the second press comes.
 */
export function ignoreSecondClick(first: MouseEvent, applies: () => boolean = () => true): void {
  if (!first.detail) return;
  armed?.abort();
  const guard = new AbortController();
  armed = guard;
  const options = { capture: true, signal: guard.signal };
  let second: PointerEvent | undefined;

  // A pointer event has no click count, so time and place must tell.
  function pressed(press: PointerEvent): void {
    const reach = press.pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH;
    const near = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) <= reach;
    const soon = press.timeStamp - (second ?? first).timeStamp < PAUSE_MS;
    if (!near || !soon || !applies()) return guard.abort();
    second = press;
    press.stopPropagation();
  }
  function clicked(event: MouseEvent): void {
    if (second && event.detail > (second.pointerType === 'mouse' ? 1 : 0)) swallow(event);
  }
  addEventListener('pointerdown', pressed, options);
  addEventListener('pointerup', (event) => second && event.stopPropagation(), options);
  addEventListener('mousedown', clicked, options);
  addEventListener('click', clicked, options);
}
