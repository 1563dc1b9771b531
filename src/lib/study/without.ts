/** A copy that lacks some optional parts. */
export function without<Whole extends object>(whole: Whole, ...parts: (keyof Whole)[]): Whole {
  const copy = { ...whole };
  for (const part of parts) delete copy[part];
  return copy;
}
