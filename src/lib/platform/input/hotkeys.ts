/** Handlers by key name: `KeyboardEvent.key`, letters in lower case, with `Mod+` for Ctrl or ⌘ and `Mod+Shift+`. */
export type Hotkeys = Record<string, (() => void) | undefined>;

export const isTextEntry = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])');

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/** Whether a key belongs to a dialog or to the focused control, and not to the page. */
export function isClaimed(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey || isDialogOpen()) return true;
  const target = event.target instanceof Element ? event.target : document.body;
  if (isTextEntry(target) || target.matches('select, [type=range]')) return true;
  if (target.matches('[role=tab]') && /^Arrow(Left|Right)$/.test(event.key)) return true;
  return (event.key === ' ' || event.key === 'Enter') && target.matches('button, a, summary, input');
}

export function runHotkey(event: KeyboardEvent, hotkeys: Hotkeys): void {
  if (isClaimed(event)) return;
  const modifier = event.ctrlKey || event.metaKey ? (event.shiftKey ? 'Mod+Shift+' : 'Mod+') : '';
  const handler = hotkeys[modifier + (event.key.length === 1 ? event.key.toLowerCase() : event.key)];
  if (!handler) return;
  event.preventDefault();
  handler();
}

/** After a mouse or finger has used a control, the keys go back to the board. Keyboard users keep their place. */
export function releaseFocusAfterPointer(): () => void {
  let byPointer = false;
  const note = (event: Event): void => void (byPointer = event.type === 'pointerdown');
  const release = (event: Event): void => {
    const active = document.activeElement;
    if (
      !byPointer ||
      !(active instanceof HTMLElement) ||
      active.closest('dialog, [data-keeps-focus]') ||
      isTextEntry(active)
    )
      return;
    if (event.type === 'change' || !active.matches('select')) active.blur();
  };
  const stop = new AbortController();
  const { signal } = stop;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, note, { signal, capture: true });
  for (const type of ['click', 'change']) addEventListener(type, release, { signal });
  return () => stop.abort();
}
