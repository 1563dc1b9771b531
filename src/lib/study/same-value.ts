const sortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** One text for all plain data that holds the same, whatever the order of its keys. */
export const keyOfValue = (value: unknown): string => JSON.stringify(value, sortedKeys);

/** Whether two pieces of plain data hold the same. */
export const sameValue = (a: unknown, b: unknown): boolean => keyOfValue(a) === keyOfValue(b);
