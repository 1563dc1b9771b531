/** Breaks between words, and inside one that is wider than a line. */
export function wrapLine(text: string, fits: (line: string) => boolean): string[] {
  const pieces = (whole: string, granularity: 'word' | 'grapheme'): string[] =>
    Array.from(new Intl.Segmenter('ja', { granularity }).segment(whole), ({ segment }) => segment);
  const lines = [''];
  for (const word of pieces(text, 'word'))
    for (const piece of fits(word) ? [word] : pieces(word, 'grapheme')) {
      if (fits((lines.at(-1) + piece).trimEnd())) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  return lines.map((line) => line.trim());
}
