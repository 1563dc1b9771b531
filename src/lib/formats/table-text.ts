/** The entries of a bonus table as typed or pasted: with commas, spaces or new lines, in brackets, or in full width. */
export function tableEntries(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .replace(/[−‐–ー]/g, '-')
    .trim()
    .replace(/^[[({]|[\])};]+$/g, '')
    .trim();
  // Where spaces part the entries, a comma between digits groups thousands. Two commas in a row leave an empty entry.
  const grouped = /\d[,、;]?\s+\d/.test(plain)
    ? plain.replace(/(?<![\d,])([1-9]),(\d{3})(?![\d]|,\d)/g, '$1$2')
    : plain;
  return grouped ? grouped.replace(/[,、;]$/, '').split(/\s*[,、;]\s*|\s+/) : [];
}

/** NaN for anything but decimal digits, so that "0x10" and an empty entry are not taken for numbers. */
export const numberOfEntry = (entry: string): number =>
  /^[+-]?\d+(\.\d+)?$/.test(entry) ? Number(entry) : NaN;
