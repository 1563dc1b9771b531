/** The start of a text, of at most `length` UTF-16 units, which is how stored text is measured. It splits no emoji or accent. */
export const shorten = (text: string, length: number): string =>
  text.length > length ? text.slice(0, new Intl.Segmenter().segment(text).containing(length)!.index) : text;

/** The same, for a limit in code points. */
export const shortenToPoints = (text: string, points: number): string =>
  shorten(text, [...text].slice(0, points).join('').length);
