import { COLUMNS } from '../../engine/field.ts';
import { cellOf } from './glyphs.ts';
import { textOf, type Line } from './lines.ts';
import { isCommonCell } from './words.ts';

/** A `row` is meant as one, even if it is too short or holds an unknown cell: it is refused, never skipped. */
export type LineKind = 'row' | 'digits' | 'rule' | 'blank' | 'prose';

function isRow(line: Line): boolean {
  const text = textOf(line);
  const count = line.tokens.length;
  const common = line.tokens.filter(({ glyph }) => isCommonCell(glyph)).length;
  const known = line.tokens.every(({ glyph }) => cellOf(glyph));
  if (common === count || line.wordsBefore !== undefined) return true;
  if (/[A-Z][a-z]/.test(text) && /[aeiu]/.test(text) && !(known && count === COLUMNS && /\.[a-z]/.test(text)))
    return false;
  if (known && (line.pitch || count % COLUMNS === 0)) return true;
  const isWord = /[aeu]/i.test(text) || /\S\S +\S|\S +\S\S/.test(line.source.trim());
  if (count === COLUMNS && !isWord) return common >= 2;
  return count >= 5 && common >= count * (isWord ? 0.8 : 0.6);
}

export function kindOf(line: Line): LineKind {
  const text = textOf(line);
  if (!text) return line.pitch ? 'row' : 'blank';
  if (/^[-+=#:~*|—―−–\u2500-\u257f[\](){},;"']+$/.test(text) || /^(123456|012345|ABCDEF)$/i.test(text))
    return 'rule';
  if (/^[\d./]{6,}$/.test(text) && /[1-9].*[1-9]|^[0.]*[1-9][0.]*$/.test(text)) return 'digits';
  if (/^\[?\d{1,2}:\d\d\b/.test(line.source.trim()) && !line.wordsBefore) return 'prose';
  return isRow(line) ? 'row' : 'prose';
}
