import { COLUMNS } from '../../engine/field.ts';
import { countOf, isColour, isRowWord, isWholeRow } from './words.ts';

const wideFrames = (line: string): string[] =>
  line
    .split(/[|¦│┃║｜]/)
    .slice(1, -1)
    .filter((inner) => inner.length >= COLUMNS && !/[a-z]{2}.*[aeu]|[aeu].*[a-z]{2}/i.test(inner));

const bareRows = (line: string): string[] =>
  line
    .normalize('NFKC')
    .split(/\s+/)
    .filter((word) => isWholeRow(word) && isRowWord(word));

/** Whether line after line holds rows of more than one field. A table's frames hold one cell each. */
export function areSideBySide(lines: readonly string[]): boolean {
  const framed = lines.map(wideFrames).filter((frames) => frames.length > 1);
  if (framed.length > 1 && framed.flat().some((inner) => countOf(inner, isColour) > 1)) return true;
  return lines.filter((line) => bareRows(line).length > 1).length > 1;
}
