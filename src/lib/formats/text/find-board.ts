import { refuse } from '../problems.ts';
import { SURENESS, isCells, judge, mayBeChat, surenessOf, type Verdict } from './likeness.ts';
import { textOf, type Line } from './lines.ts';
import { holdsRow, isAllCommon, isSayable, quoted, refuseUnclear, scriptOf } from './words.ts';

/** A line that was left out but may be a row, was read but may be chat, or may begin another board. */
export interface Doubt {
  kind: 'leftOut' | 'mayBeChat' | 'secondBoard';
  text: string;
}

export interface Board {
  rows: Line[];
  /** The lines of prose above the rows. */
  above: Line[];
  doubts: Doubt[];
}

export const doubtOf = (kind: Doubt['kind'], line: Line): Doubt => ({ kind, text: quoted(line) });

const RULE = /^[-+=#:~*|—―−–\u2500-\u257f[\](){},;"']+$|^(123456|012345|ABCDEF)$/i;
const isBlank = ({ tokens, pitch }: Line): boolean => !tokens.length && !pitch;
const isGap = (line: Line): boolean => isBlank(line) || RULE.test(textOf(line));
const isTableRule = ({ source }: Line): boolean => /-:? ?\| ?:?-/.test(source);
const isDigits = (line: Line): boolean =>
  !isGap(line) && /^[\d./]{6,}$/.test(textOf(line)) && /[1-9].*[1-9]|^[0.]*[1-9][0.]*$/.test(textOf(line));

/** The rows among some lines, and the blank lines, rules and comments before each. */
function rowsAmong(lines: readonly Line[], width: number): { rows: Line[]; gaps: Line[][] } {
  const used = lines.flatMap((line) => (isGap(line) ? [] : textOf(line))).join('');
  const isCode = /["']/.test(lines[0].source);
  const rows: Line[] = [];
  const gaps: Line[][] = [[]];
  for (const line of lines) {
    const isWhole = line.tokens.length === width;
    const isDashes = isWhole && isCells(line) && used.includes(textOf(line)[0]) && !isTableRule(line);
    if ((isGap(line) && !isDashes) || (isCode && /^\s*(#|\/\/)/.test(line.source))) gaps.at(-1)!.push(line);
    else if (isWhole || line.pitch || isCells(line) || surenessOf(line, width)) gaps[rows.push(line)] = [];
    else refuseUnclear(line);
  }
  return { rows, gaps };
}

/** A board's rows are parted alike. Refuses an odd gap that is surely between two boards, and returns the rows under other odd gaps. */
function rowsUnderOddGaps(rows: readonly Line[], gaps: readonly Line[][]): Line[] {
  const inner = gaps.slice(1, -1);
  const usual = Math.min(...inner.map(({ length }) => length));
  return rows.filter((row, at) => {
    const gap = gaps[at];
    if (at && gap.length <= usual && row.wordsBefore && !rows[at - 1].wordsBefore) return true;
    if (!at || gap.length <= usual) return rows.length === 2 && !gap.every(isBlank);
    const hasBlank = gap.some(isBlank);
    // A rule may stand under the hidden rows, or under a table's first line.
    if (!hasBlank && ((at <= 2 && rows.length - at === 12) || (at === 1 && isTableRule(gap[0]))))
      return false;
    if (!gap.every(isGap) || (usual && gap.every(isBlank))) return true;
    if (at > 1 && at < rows.length - 1) refuse('severalBoards');
    return hasBlank ? refuseUnclear(at === 1 ? rows[0] : row) : true;
  });
}

/** Finds a board's rows among other lines. It starts from the surest, and takes in their neighbours while they are alike. */
export function findBoard(lines: readonly Line[], width: number): Board {
  const sureness = lines.map((line) => (isGap(line) || isDigits(line) ? 0 : surenessOf(line, width)));
  const surest = Math.max(0, ...sureness);
  if (surest <= SURENESS.vacant && lines.some(isDigits)) refuse('bareDigits');
  if (!surest) refuse('noField');
  const [top, bottom] = [sureness.indexOf(surest), sureness.lastIndexOf(surest)];
  const least = Math.min(surest, SURENESS.unsaid);
  const isKin = (at: number): boolean =>
    (at >= top && at <= bottom) || Boolean(lines[at].wordsBefore && lines[top].wordsBefore);
  const rows = lines.filter((_, at) => sureness[at] >= least && isKin(at));
  const doubts: Doubt[] = [];
  const bulletedWords: Line[] = [];
  const unsaid = lines.filter(
    (line, at) => sureness[at] >= SURENESS.unsaid && line.wordsBefore === undefined
  );

  /** Where the rows found so far leave a line in small letters unclear, the other lines that are no words may settle it. */
  function verdictOn(line: Line, isAbove: boolean): Verdict {
    const verdict = judge(line, rows, width, isAbove);
    const isOpen =
      verdict === 'unclear' && scriptOf(textOf(line)) === 'lower' && unsaid.length && !unsaid.includes(line);
    return isOpen && judge(line, unsaid, width, isAbove) === 'row' ? 'row' : verdict;
  }

  /** A line of cells is a row if a row lies beyond it. */
  function leadsToRow(at: number, step: number): boolean {
    const [line, next] = [lines[at], lines[at + step]];
    if (!next || !isCells(line) || line.tokens.length > width) return false;
    return (
      (!isGap(next) && isCells(next) && judge(next, rows, width, step < 0) === 'row') ||
      leadsToRow(at + step, step)
    );
  }

  /** A word in the rows' own bulleted list is taken for one of them. A list may hold remarks too, so it is always doubted. */
  const continuesList = (line: Line, neighbour: Line, isAbove: boolean): boolean =>
    Boolean(line.hasBullet && neighbour.hasBullet) &&
    judge({ ...line, isListed: true }, rows, width, isAbove) === 'row';

  function grow(from: number, step: number): number {
    let [edge, isBeside] = [from, true];
    for (let at = edge + step; at in lines; at += step) {
      const line = lines[at];
      if (isGap(line)) continue;
      const touches = at === edge + step;
      if (touches && isDigits(line) && line.tokens.length === width) refuse('bareDigits');
      const verdict = verdictOn(line, step < 0);
      const isRow = isBeside && (verdict === 'row' || (verdict !== 'prose' && leadsToRow(at, step)));
      if (isRow || (verdict === 'unclear' && touches && continuesList(line, lines[edge], step < 0))) {
        if (!isRow) bulletedWords.push(line);
        rows.push(line);
        edge = at;
        continue;
      }
      if (verdict === 'unclear' && (touches || holdsRow(line.source, 'lower'))) refuseUnclear(line);
      if (
        verdict !== 'prose' &&
        (isBeside || isCells(line) || line.tokens.length >= width - 1) &&
        sureness[at] !== SURENESS.vacant
      ) {
        // With no row that is sure, only a word that is shorter than the rows can be told from them.
        const isShorter = line.tokens.length < width && lines[from].tokens.length === width;
        if (surest < SURENESS.likely && !(isShorter && line.words?.every(isSayable))) refuseUnclear(line);
        doubts.push(doubtOf('leftOut', line));
      }
      isBeside = false;
    }
    return edge;
  }

  const [first, last] = [grow(top, -1), grow(bottom, 1)];
  const { rows: found, gaps } = rowsAmong(lines.slice(first, last + 1), width);
  doubts.push(...rowsUnderOddGaps(found, gaps).map((row) => doubtOf('secondBoard', row)));
  doubts.push(...bulletedWords.map((row) => doubtOf('mayBeChat', row)));
  for (const row of new Set([found[0], found.at(-1)!])) {
    const others = found.filter((other) => other !== row);
    // A row in a sentence may only be spoken of. The board's own rows have their words on the outer side.
    const inner = row === found[0] ? 'wordsAfter' : 'wordsBefore';
    if (others.length && row[inner] && !others.at(row === found[0] ? 0 : -1)![inner]) refuseUnclear(row);
    if (bulletedWords.includes(row) || !mayBeChat(row, others, width)) continue;
    // A word alone must not take the place of rows that were less sure.
    const isRival = (line: Line): boolean =>
      line !== row && isCells(line) && /\S\s+\S/.test(line.source) && isAllCommon(textOf(line));
    if (!others.length && lines.some((line) => !isGap(line) && isRival(line))) refuseUnclear(row);
    doubts.push(doubtOf('mayBeChat', row));
  }
  return { rows: found, above: lines.slice(0, first).filter((line) => !isGap(line)), doubts };
}
