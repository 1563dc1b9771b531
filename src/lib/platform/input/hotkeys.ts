/** Handlers by key name: `KeyboardEvent.key`, letters in lower case, with `Mod+` for Ctrl or ⌘ and `Mod+Shift+`. */
export type Hotkeys = Record<string, (() => void) | undefined>;

export const isTextEntry = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])');

/** Takes the focus out of a text field or a menu, and says whether it was in one. A press that does so means no more. */
export function leaveEntry(): boolean {
  const active = document.activeElement;
  if (!(active instanceof HTMLElement) || !(isTextEntry(active) || active.matches('select'))) return false;
  active.blur();
  return true;
}

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/** Whether a key belongs to the focused control, or to a dialog that `owner` is not part of. */
export function isClaimed(event: KeyboardEvent, owner: EventTarget | null = event.currentTarget): boolean {
  const isInDialog = owner instanceof Element && owner.closest('dialog[open]') !== null;
  if (event.defaultPrevented || event.altKey || (isDialogOpen() && !isInDialog)) return true;
  const target = event.target instanceof Element ? event.target : document.body;
  if (isTextEntry(target)) return true;
  if (target.matches('select, [type=range]')) return !event.ctrlKey && !event.metaKey;
  if (target.matches('[role=tab]') && /^Arrow(Left|Right)$/.test(event.key)) return true;
  return (event.key === ' ' || event.key === 'Enter') && target.matches('button, a, summary, input');
}

export function runHotkey(event: KeyboardEvent, hotkeys: Hotkeys, owner?: Element): void {
  if (isClaimed(event, owner)) return;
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
