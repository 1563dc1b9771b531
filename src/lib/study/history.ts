interface Entry<T> {
  value: T;
  next: Entry<T> | null;
}

/** Undo and redo without limit. The stacks are linked lists, so every state shares the earlier ones. */
export interface History<T> {
  present: T;
  past: Entry<T> | null;
  future: Entry<T> | null;
  /** Changes in a row with the same gesture, such as one drag, are one step. */
  gesture?: unknown;
}

export const startHistory = <T>(present: T): History<T> => ({ present, past: null, future: null });

export function record<T>(history: History<T>, present: T, gesture?: unknown): History<T> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : { value: history.present, next: history.past };
  return { present, past, future: null, gesture };
}

export function undo<T>(history: History<T>): History<T> {
  const { present, past, future } = history;
  return past ? { present: past.value, past: past.next, future: { value: present, next: future } } : history;
}

export function redo<T>(history: History<T>): History<T> {
  const { present, past, future } = history;
  return future
    ? { present: future.value, past: { value: present, next: past }, future: future.next }
    : history;
}
